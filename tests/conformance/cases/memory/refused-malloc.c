// Uses the null pointer that a hopeless allocation gave it.
// verdict: MLE
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile char *block = malloc(1ULL << 60);
    block[0] = 1;
    puts("5");
}
