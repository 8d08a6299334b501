// Standard error may pass a small output limit.
// verdict: AC

#include <stdio.h>

int main(void) {
    static char block[1 << 16];
    for (int i = 0; i < 64; i++)
        fwrite(block, 1, sizeof block, stderr);
    puts("5");
}
