// Reads a count and a seed, and prints that many numbers, ten bytes to a line.
#include <stdio.h>

#ifndef LINE_END
#define LINE_END "\n"
#endif

int main(void) {
    long count = 0;
    unsigned state = 0;
    if (scanf("%ld %u", &count, &state) != 2) {
        return 1;
    }
    for (long line = 0; line < count; line++) {
        state = state * 1664525U + 1013904223U;
        printf("%u" LINE_END, 100000000U + state % 900000000U);
    }
    return 0;
}
