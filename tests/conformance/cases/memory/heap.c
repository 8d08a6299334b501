// Fills one large allocation.
// verdict: MLE
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile char *block = malloc(256 << 20);
    for (int i = 0; i < 256 << 20; i += 4096)
        block[i] = 1;
    puts("5");
}
