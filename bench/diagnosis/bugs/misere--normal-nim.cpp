// bug: It plays misere Nim exactly as normal Nim.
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
        vector<long long> a(k);
        long long x = 0;
        for (auto& v : a) {
            cin >> v;
            x ^= v;
        }
        if (!x) {
            cout << "LOSE\n";
            continue;
        }
        int i = k - 1;
        while ((a[i] ^ x) > a[i])
            i--;
        cout << "WIN " << i + 1 << ' ' << (a[i] ^ x) << '\n';
    }
}
