#include <bits/stdc++.h>
using namespace std;

void solve() {
    int k;
    cin >> k;
    vector<long long> piles(k);
    long long nim_sum = 0;
    for (long long& pile : piles) {
        cin >> pile;
        nim_sum ^= pile;
    }
    for (int i = 0; i < k; i++) {
        long long left = piles[i] ^ nim_sum;
        if (left < piles[i]) {
            cout << "WIN " << i + 1 << ' ' << left << '\n';
            return;
        }
    }
    cout << "LOSE\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        solve();
    }
}
