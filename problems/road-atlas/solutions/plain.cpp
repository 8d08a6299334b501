#include <bits/stdc++.h>
using namespace std;

const long long INF = 1e18;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<long long>> best(n, vector<long long>(n, INF));
    for (int town = 0; town < n; town++) {
        best[town][town] = 0;
    }
    while (m--) {
        int a, b;
        long long length;
        cin >> a >> b >> length;
        a--;
        b--;
        best[a][b] = min(best[a][b], length);
        best[b][a] = best[a][b];
    }
    for (int via = 0; via < n; via++) {
        for (int from = 0; from < n; from++) {
            for (int to = 0; to < n; to++) {
                best[from][to] = min(best[from][to], best[from][via] + best[via][to]);
            }
        }
    }
    while (q--) {
        int from, to;
        cin >> from >> to;
        long long length = best[from - 1][to - 1];
        cout << (length == INF ? -1 : length) << '\n';
    }
}
