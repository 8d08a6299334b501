// Reopens its standard streams in binary mode, without naming a file.
// verdict: AC
// problem: products

#include <stdio.h>

int main(void) {
    freopen(NULL, "rb", stdin);
    freopen(NULL, "wb", stdout);
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    long long a, b, m;
    scanf("%*d");
    while (scanf("%lld %lld %lld", &a, &b, &m) == 3)
        printf("%lld\n", (long long)((__int128)a * b % m));
}
