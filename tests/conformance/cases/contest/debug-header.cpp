// Includes a header that only its author has, unless ONLINE_JUDGE is defined.
// verdict: AC
// problem: products

#include <bits/stdc++.h>
#ifndef ONLINE_JUDGE
#include "algo/debug.h"
#else
#define debug(...) 42
#endif
using namespace std;

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin.exceptions(cin.failbit);
    int tt;
    cin >> tt;
    while (tt--) {
        int64_t a, b, m;
        cin >> a >> b >> m;
        debug(a, b, m);
        cout << int64_t(__int128(a) * b % m) << endl;
    }
}
