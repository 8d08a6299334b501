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
    int ones = count(piles.begin(), piles.end(), 1);
    int big = k - ones - count(piles.begin(), piles.end(), 0);
    int largest = max_element(piles.begin(), piles.end()) - piles.begin();
    if (big == 0) {
        if (ones % 2 == 0) {
            cout << "WIN " << largest + 1 << " 0\n";
        } else {
            cout << "LOSE\n";
        }
        return;
    }
    if (big == 1) {
        cout << "WIN " << largest + 1 << ' ' << 1 - ones % 2 << '\n';
        return;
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
