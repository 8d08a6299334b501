// Redefines int and endl, and recurses through a std::function.
// verdict: AC
// problem: subtrees

#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define pb push_back
using namespace std;

signed main() {
    ios::sync_with_stdio(0), cin.tie(0), cout.tie(0);
    int n;
    cin >> n;
    vector<vector<int>> g(n);
    rep(i, 1, n) {
        int p;
        cin >> p;
        g[p - 1].pb(i);
    }
    vector<int> sz(n, 1);
    function<int(int)> dfs = [&](int v) {
        for (auto u : g[v])
            sz[v] += dfs(u);
        return sz[v];
    };
    dfs(0);
    rep(i, 0, n) cout << sz[i] << endl;
}
