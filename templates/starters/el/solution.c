#include <stdio.h>

// Ο επόμενος ακέραιος, ή 0 στο τέλος της εισόδου.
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
    // Γράψε εδώ τη λύση σου. Τύπωσε με: printf("%lld\n", n);
    (void)n;
    return 0;
}
