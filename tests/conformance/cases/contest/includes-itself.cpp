// Puts its solution above its template, by including its own file.
// verdict: AC
// problem: products

#if !__INCLUDE_LEVEL__
#include __FILE__

int main() {
    for (ll t = in(); t--;) {
        ll a = in(), b = in(), m = in();
        printf("%lld\n", ll(__int128(a) * b % m));
    }
}

#else
#include <cstdio>
using ll = long long;

ll in() {
    ll x;
    scanf("%lld", &x);
    return x;
}
#endif
