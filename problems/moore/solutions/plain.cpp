#include <bits/stdc++.h>
using namespace std;

const int BITS = 60;

void solve() {
    int k, m;
    cin >> k >> m;
    vector<long long> piles(k);
    for (long long& pile : piles) {
        cin >> pile;
    }
    vector<int> reduced;
    for (int column = BITS - 1; column >= 0; column--) {
        long long bit = 1LL << column;
        vector<int> holders;
        for (int i = 0; i < k; i++) {
            if (piles[i] & bit) {
                holders.push_back(i);
            }
        }
        int extra = holders.size() % (m + 1);
        if (extra == 0) {
            continue;
        }
        int missing = m + 1 - extra;
        if (missing <= int(reduced.size())) {
            for (int i = 0; i < missing; i++) {
                piles[reduced[i]] |= bit;
            }
        } else {
            for (int i = 0; i < extra; i++) {
                piles[holders[i]] -= piles[holders[i]] % (2 * bit);
                reduced.push_back(holders[i]);
            }
        }
    }
    if (reduced.empty()) {
        cout << "LOSE\n";
        return;
    }
    cout << "WIN";
    for (long long pile : piles) {
        cout << ' ' << pile;
    }
    cout << '\n';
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
