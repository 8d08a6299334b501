// A local array of 40 MiB.
// verdict: AC

#include <stdio.h>

int main(void) {
    volatile char table[40 << 20];
    table[0] = 5;
    printf("%d\n", table[0]);
}
