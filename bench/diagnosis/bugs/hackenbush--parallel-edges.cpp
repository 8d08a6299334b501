// bug: The search skips every edge to the parent vertex, so parallel edges count as one bridge.
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> adj;
vector<int> depth, low, loops;

int dfs(int v, int parent) {
    int g = loops[v] % 2;
    low[v] = depth[v];
    for (int u : adj[v]) {
        if (u == parent)
            continue;
        if (!depth[u]) {
            depth[u] = depth[v] + 1;
            int sub = dfs(u, v);
            low[v] = min(low[v], low[u]);
            g ^= low[u] > depth[v] ? sub + 1 : sub ^ 1;
        } else if (depth[u] < depth[v]) {
            low[v] = min(low[v], depth[u]);
            g ^= 1;
        }
    }
    return g;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        adj.assign(n, {});
        depth = low = loops = vector<int>(n);
        while (m--) {
            int u, v;
            cin >> u >> v;
            if (u == v) {
                loops[u]++;
            } else {
                adj[u].push_back(v);
                adj[v].push_back(u);
            }
        }
        depth[0] = 1;
        cout << dfs(0, -1) << "\n";
    }
}
