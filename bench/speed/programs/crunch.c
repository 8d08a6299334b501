// Reads a number of steps and a seed, and computes without touching memory.
#include <stdio.h>

int main(void) {
    long steps = 0;
    unsigned long long state = 0;
    if (scanf("%ld %llu", &steps, &state) != 2) {
        return 1;
    }
    for (long step = 0; step < steps; step++) {
        state = (state ^ (state >> 29)) * 6364136223846793005ULL + 1;
    }
    printf("%llu\n", state);
    return 0;
}
