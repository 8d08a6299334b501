// Freed memory does not add up.
// verdict: AC

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (int round = 0; round < 8; round++) {
        volatile char *block = malloc(16 << 20);
        for (int i = 0; i < 16 << 20; i += 4096)
            block[i] = 1;
        free((void *)block);
    }
    puts("5");
}
