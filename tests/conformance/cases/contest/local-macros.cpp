// Needs LOCAL and its like to be undefined, and assertions to be evaluated.
// verdict: AC
// problem: products

#include <cassert>
#include <cstdio>
#if defined(LOCAL) || defined(DEBUG) || defined(_DEBUG)
#define trace(x) printf(#x " = %lld\n", x)
#else
#define trace(x)
#endif

int main() {
#ifdef CONTEST
    freopen("products.in", "r", stdin);
    freopen("products.out", "w", stdout);
#endif
    int t;
    assert(scanf("%d", &t) == 1);
    for (long long a, b, m; t--;) {
        assert(scanf("%lld %lld %lld", &a, &b, &m) == 3);
        trace(m);
        printf("%lld\n", (long long)((__int128_t)a * b % m));
    }
}
