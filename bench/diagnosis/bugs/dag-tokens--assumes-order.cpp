// bug: It fills the table from vertex n down to 1, as if every edge led to a larger number.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> out(n + 1);
    while (m--) {
        int u, v;
        cin >> u >> v;
        out[u].push_back(v);
    }
    vector<int> g(n + 1);
    for (int v = n; v >= 1; v--) {
        set<int> seen;
        for (int u : out[v])
            seen.insert(g[u]);
        while (seen.count(g[v]))
            g[v]++;
    }
    int t;
    cin >> t;
    while (t--) {
        int k, x = 0;
        cin >> k;
        while (k--) {
            int p;
            cin >> p;
            x ^= g[p];
        }
        cout << x << "\n";
    }
}
