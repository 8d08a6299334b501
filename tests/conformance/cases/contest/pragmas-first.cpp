// Has its pragmas above the header, which rules out the shared precompiled copy.
// verdict: AC
// problem: products
// architecture: x86_64

#pragma GCC optimize("Ofast,unroll-loops")
#pragma GCC optimize(3)
#include <bits/stdc++.h>
#pragma GCC target("sse4.2,popcnt")
using namespace std;
using ull = unsigned long long;

int main() {
    int t;
    cin >> t;
    for (ull a, b, m; t-- && cin >> a >> b >> m;) {
        ull r = 0;
        for (int i = __lg(b); i >= 0; i--)
            r = (2 * r + __builtin_popcountll(b & 1ULL << i) * a) % m;
        cout << r << '\n';
    }
}
