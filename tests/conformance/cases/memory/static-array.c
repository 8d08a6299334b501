// Fills a large global array.
// verdict: MLE

#include <stdio.h>

static volatile char table[256 << 20];

int main(void) {
    for (int i = 0; i < sizeof table; i += 4096)
        table[i] = 1;
    puts("5");
}
