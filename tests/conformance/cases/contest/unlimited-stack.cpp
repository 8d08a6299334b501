// Asks for an unlimited stack, and insists on getting it.
// verdict: AC
// problem: subtrees

#include <cassert>
#include <cstdio>
#include <sys/resource.h>

int head[200005], nxt[200005], sz[200005];

int dfs(int v) {
    for (int u = head[v]; u; u = nxt[u])
        sz[v] += dfs(u);
    return ++sz[v];
}

int main() {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    assert(setrlimit(RLIMIT_STACK, &limit) == 0);
    int n;
    scanf("%d", &n);
    for (int i = 2, p; i <= n; i++)
        scanf("%d", &p), nxt[i] = head[p], head[p] = i;
    dfs(1);
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
