#include <bits/stdc++.h>
using namespace std;

const int MOD = 1000000007;

int main() {
    freopen("grove.in", "r", stdin);
    freopen("grove.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> best(n + 1, vector<int>(m + 1, -1));
    vector<vector<int>> ways(n + 1, vector<int>(m + 1));
    best[0][1] = 0;
    ways[0][1] = 1;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            char cell;
            cin >> cell;
            int most = max(best[i - 1][j], best[i][j - 1]);
            if (cell == '#' || most == -1) {
                continue;
            }
            best[i][j] = most + (cell - '0');
            int above = best[i - 1][j] == most ? ways[i - 1][j] : 0;
            int left = best[i][j - 1] == most ? ways[i][j - 1] : 0;
            ways[i][j] = (above + left) % MOD;
        }
    }
    if (best[n][m] == -1) {
        cout << "-1\n";
    } else {
        cout << best[n][m] << " " << ways[n][m] << "\n";
    }
}
