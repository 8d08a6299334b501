// Raises its soft limit on the stack past the memory limit, then recurses with wide frames.
// verdict: AC
// problem: subtrees

#include <cstdio>
#include <sys/resource.h>

int head[200005], nxt[200005], sz[200005];

int dfs(int v) {
    volatile int sum[40] = {1};
    for (int u = head[v]; u; u = nxt[u])
        sum[0] = sum[0] + dfs(u);
    return sz[v] = sum[0];
}

int main() {
    struct rlimit rl;
    getrlimit(RLIMIT_STACK, &rl);
    rl.rlim_cur = 1 << 29;
    if (setrlimit(RLIMIT_STACK, &rl) != 0)
        printf("setrlimit failed\n");
    int n;
    scanf("%d", &n);
    for (int i = 2, p; i <= n; i++)
        scanf("%d", &p), nxt[i] = head[p], head[p] = i;
    dfs(1);
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
