// Reads lines with gets, and multiplies through long double and the maths library.
// verdict: AC
// problem: products
// architecture: x86_64

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

char* gets(char*);

int main(void) {
    char line[100];
    for (int t = atoi(gets(line)); t--;) {
        unsigned long long a, b, m;
        sscanf(gets(line), "%llu %llu %llu", &a, &b, &m);
        long long r = a * b - (unsigned long long)floorl((long double)a * b / m) * m;
        printf("%lld\n", (r % (long long)m + m) % m);
    }
}
