// Leaves the library's checks and trapping overflow on, and ends with _Exit.
// verdict: AC
// problem: products

#define _GLIBCXX_DEBUG
#pragma GCC optimize("trapv")
#include <cstdio>
#include <cstdlib>
#include <vector>

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        std::vector<long long> v(3);
        for (auto& x : v)
            scanf("%lld", &x);
        printf("%lld\n", (long long)((__int128)v[0] * v[1] % v[2]));
    }
    fflush(stdout);
    _Exit(0);
}
