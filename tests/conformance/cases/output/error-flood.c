// Prints a gigabyte on standard error.
// verdict: OLE

#include <stdio.h>

int main(void) {
    static char block[1 << 16];
    for (int i = 0; i < 1 << 14; i++)
        fwrite(block, 1, sizeof block, stderr);
    puts("5");
}
