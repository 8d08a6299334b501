// One frame is larger than the whole stack.
// verdict: MLE

#include <stdio.h>

int main(void) {
    volatile char table[256 << 20];
    for (int i = 0; i < sizeof table; i += 4096)
        table[i] = 1;
    puts("5");
}
