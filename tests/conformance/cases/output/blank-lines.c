// The right answer, then a gigabyte of blank lines.
// verdict: OLE

#include <stdio.h>

int main(void) {
    puts("5");
    for (int i = 0; i < 1 << 30; i++)
        putchar('\n');
}
