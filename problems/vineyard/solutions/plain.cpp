#include <bits/stdc++.h>
using namespace std;

const int MAX_SIDE = 500;

long long sum[MAX_SIDE + 1][MAX_SIDE + 1];

int main() {
    freopen("vineyard.in", "r", stdin);
    freopen("vineyard.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int grapes;
            cin >> grapes;
            sum[r][c] = grapes + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
        }
    }
    for (int i = 0; i < q; i++) {
        int r1, c1, r2, c2;
        cin >> r1 >> c1 >> r2 >> c2;
        cout << sum[r2][c2] - sum[r1 - 1][c2] - sum[r2][c1 - 1] + sum[r1 - 1][c1 - 1] << '\n';
    }
}
