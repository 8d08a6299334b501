#include <bits/stdc++.h>
using namespace std;

const int MAX_N = 1505;

int best[MAX_N][MAX_N];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string a, b;
    cin >> n >> m >> a >> b;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i - 1] == b[j - 1]) {
                best[i][j] = best[i - 1][j - 1] + 1;
            } else {
                best[i][j] = max(best[i - 1][j], best[i][j - 1]);
            }
        }
    }
    string common;
    int i = n;
    int j = m;
    while (best[i][j] > 0) {
        if (best[i][j] == best[i - 1][j]) {
            i--;
        } else if (best[i][j] == best[i][j - 1]) {
            j--;
        } else {
            common += a[i - 1];
            i--;
            j--;
        }
    }
    reverse(common.begin(), common.end());
    cout << common.size() << "\n" << common << "\n";
}
