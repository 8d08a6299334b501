// bug: It builds the top bit of the nim-sum with a 32-bit 1 << b, which overflows.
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
        long long s = 0;
        for (auto& v : a) {
            cin >> v;
            s ^= v;
        }
        vector<int> moves;
        if (s) {
            int b = 63 - __builtin_clzll(s);
            long long top = 1 << b;
            for (int i = 0; i < k; i++)
                if (a[i] & top)
                    moves.push_back(i);
        }
        cout << s << " " << moves.size() << "\n";
        for (int i : moves)
            cout << i + 1 << " " << (a[i] ^ s) << "\n";
    }
}
