// bug: The piles are 64-bit, but their XOR is kept in a 32-bit int.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

void solve() {
    int k;
    cin >> k;
    vector<ll> a(k);
    int x = 0;
    for (ll& v : a) {
        cin >> v;
        x ^= v;
    }
    for (int i = 0; i < k; i++) {
        if ((a[i] ^ x) < a[i]) {
            cout << "WIN " << i + 1 << " " << (a[i] ^ x) << "\n";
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
    while (t--)
        solve();
}
