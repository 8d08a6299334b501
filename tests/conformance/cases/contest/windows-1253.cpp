// Has comments in Windows-1253, and Windows line ends.
// verdict: AC
// problem: products

#include <cstdio>

int main() {
    int t; // Πλήθος ερωτημάτων
    scanf("%d", &t);
    /* Το γινόμενο δεν χωράει σε 64 bit. */
    for (long long a, b, m; t-- && scanf("%lld%lld%lld", &a, &b, &m);)
        printf("%lld\n", (long long)((__int128)a * b % m));
}
