// Opens its own files unless ONLINE_JUDGE is defined: the commonest template.
// verdict: AC
// problem: subtrees

#include <bits/stdc++.h>
using namespace std;

vector<int> adj[200005];
int sz[200005];

void dfs(int v) {
    sz[v] = 1;
    for (int u : adj[v])
        dfs(u), sz[v] += sz[u];
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n;
    cin >> n;
    for (int i = 2, p; i <= n; i++)
        cin >> p, adj[p].push_back(i);
    dfs(1);
    for (int i = 1; i <= n; i++)
        cout << sz[i] << "\n";
}
