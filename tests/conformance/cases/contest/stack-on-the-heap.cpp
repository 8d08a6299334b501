// Moves its stack into a gibibyte from malloc, of which it touches little.
// verdict: AC
// problem: subtrees
// architecture: x86_64

#include <cstdio>
#include <cstdlib>

int head[200005], nxt[200005], sz[200005];

int dfs(int v) {
    for (int u = head[v]; u; u = nxt[u])
        sz[v] += dfs(u);
    return ++sz[v];
}

void solve() {
    int n;
    scanf("%d", &n);
    for (int i = 2, p; i <= n; i++)
        scanf("%d", &p), nxt[i] = head[p], head[p] = i;
    dfs(1);
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
    exit(0);
}

int main() {
    const size_t size = 1 << 30;
    char* top = (char*)malloc(size) + size;
    asm volatile("mov %0, %%rsp; call *%1" : : "r"(top), "r"(solve) : "memory");
}
