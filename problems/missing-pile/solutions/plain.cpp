#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int k;
        long long hidden;
        cin >> k >> hidden;
        for (int i = 0; i < k; i++) {
            long long pile;
            cin >> pile;
            hidden ^= pile;
        }
        cout << hidden << '\n';
    }
}
