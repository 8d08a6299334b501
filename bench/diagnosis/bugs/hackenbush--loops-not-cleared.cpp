// bug: The count of loops at each vertex is not reset between cases.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int N = 200005;
vector<pair<int, int>> adj[N];
int tin[N], low[N], loops[N], timer;

int dfs(int v, int from) {
    tin[v] = low[v] = ++timer;
    int g = loops[v] & 1;
    for (auto e : adj[v]) {
        int u = e.first;
        if (e.second == from)
            continue;
        if (!tin[u]) {
            int sub = dfs(u, e.second);
            low[v] = min(low[v], low[u]);
            g ^= low[u] > tin[v] ? sub + 1 : sub ^ 1;
        } else if (tin[u] < tin[v]) {
            low[v] = min(low[v], tin[u]);
            g ^= 1;
        }
    }
    return g;
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) {
            adj[i].clear();
            tin[i] = 0;
        }
        for (int i = 0; i < m; i++) {
            int u, v;
            scanf("%d %d", &u, &v);
            if (u == v) {
                loops[u]++;
            } else {
                adj[u].push_back({v, i});
                adj[v].push_back({u, i});
            }
        }
        printf("%d\n", dfs(0, -1));
    }
}
