// bug: It multiplies by the golden ratio in doubles, which is not exact for large piles.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

const double PHI = (1 + sqrt(5.0)) / 2;

ll lower(ll d) { return (ll)(d * PHI); }

ll partner(ll a) {
    ll guess = (ll)(a / PHI);
    for (ll d = max(0LL, guess - 2); d <= guess + 2; d++)
        if (lower(d) == a)
            return a + d;
    return guess;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        ll a, b;
        cin >> a >> b;
        bool swapped = a > b;
        if (swapped)
            swap(a, b);
        ll d = b - a, x = lower(d), y = x + d;
        if (x == a) {
            cout << "LOSE\n";
            continue;
        }
        if (x > a) {
            x = a;
            y = partner(a);
        }
        if (swapped)
            swap(x, y);
        cout << "WIN " << x << " " << y << "\n";
    }
}
