#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int k;
        cin >> k;
        vector<long long> piles(k);
        long long nim_sum = 0;
        for (long long& pile : piles) {
            cin >> pile;
            nim_sum ^= pile;
        }
        vector<int> winning;
        for (int i = 0; i < k; i++) {
            if ((piles[i] ^ nim_sum) < piles[i]) {
                winning.push_back(i);
            }
        }
        cout << nim_sum << ' ' << winning.size() << '\n';
        for (int i : winning) {
            cout << i + 1 << ' ' << (piles[i] ^ nim_sum) << '\n';
        }
    }
}
