// Pages that are never touched are free.
// verdict: AC

#include <stdio.h>

static volatile char table[1 << 30];

int main(void) {
    table[12345] = 5;
    printf("%d\n", table[12345]);
}
