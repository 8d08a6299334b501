// Names its instruction sets above the headers, and uses their intrinsics.
// verdict: AC
// problem: subtrees
// architecture: x86_64

#pragma GCC target("sse,sse2,sse3,ssse3,sse4.1,popcnt")
#include <cstdio>
#include <smmintrin.h>

alignas(16) int p[200008], sz[200008];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++)
        scanf("%d", p + i);
    for (auto v = (__m128i*)sz; (int*)v <= sz + n; v++)
        *v = _mm_max_epi32(*v, _mm_set1_epi32(1));
    for (int i = n; i > 1; i--)
        sz[p[i]] += sz[i];
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
