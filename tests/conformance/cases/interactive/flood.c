// Sends a gigabyte of blank lines.
// verdict: OLE
// problem: dialogue

#include <stdio.h>

int main(void) {
    for (int i = 0; i < 1 << 30; i++)
        putchar('\n');
}
