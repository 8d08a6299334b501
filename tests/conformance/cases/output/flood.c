// Prints a gigabyte.
// verdict: OLE
// quick: yes

#include <stdio.h>

int main(void) {
    for (int i = 0; i < 1 << 27; i++)
        puts("1234567");
}
