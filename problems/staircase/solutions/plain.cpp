#include <bits/stdc++.h>
using namespace std;

void solve() {
    int n;
    cin >> n;
    vector<long long> coins(n);
    for (long long& count : coins) {
        cin >> count;
    }
    long long nim_sum = 0;
    for (int step = 1; step < n; step += 2) {
        nim_sum ^= coins[step];
    }
    for (int step = 1; step < n; step += 2) {
        long long keep = coins[step] ^ nim_sum;
        if (keep < coins[step]) {
            cout << "WIN " << step << ' ' << coins[step] - keep << '\n';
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
