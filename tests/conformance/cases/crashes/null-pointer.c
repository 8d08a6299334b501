// Writes through a null pointer.
// verdict: RE
// says: SIGSEGV
// quick: yes

#include <stdio.h>

int main(void) {
    volatile int *volatile nowhere = NULL;
    *nowhere = 1;
    puts("5");
}
