// Opens its own files unless ONLINE_JUDGE is defined.
// verdict: AC
// problem: subtrees

#include <stdio.h>

int head[200005], next[200005], size[200005];

int dfs(int v) {
    for (int u = head[v]; u; u = next[u])
        size[v] += dfs(u);
    return ++size[v];
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "rt", stdin);
    freopen("output.txt", "wt", stdout);
#endif
    int n, p;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++)
        scanf("%d", &p), next[i] = head[p], head[p] = i;
    dfs(1);
    for (int i = 1; i <= n; i++)
        printf("%d\n", size[i]);
    return 0;
}
