#include <stdio.h>

// The next integer, or 0 at the end of the input.
static long long read_int(void) {
    int c = getchar_unlocked();
    while (c != EOF && c != '-' && (c < '0' || c > '9')) {
        c = getchar_unlocked();
    }
    int negative = c == '-';
    unsigned long long value = 0;
    for (c = negative ? getchar_unlocked() : c; c >= '0' && c <= '9'; c = getchar_unlocked()) {
        value = value * 10 + (c - '0');
    }
    return (long long)(negative ? -value : value);
}

int main(void) {
    long long n = read_int();
    // Your solution goes here. Print with: printf("%lld\n", n);
    (void)n;
    return 0;
}
