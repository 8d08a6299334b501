// One token of a million digits.
// verdict: WA

#include <stdio.h>

int main(void) {
    for (int i = 0; i < 1000000; i++)
        putchar('5');
}
