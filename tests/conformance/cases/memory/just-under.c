// Uses 60 of its 64 MiB.
// verdict: AC
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile char *block = malloc(60 << 20);
    for (int i = 0; i < 60 << 20; i += 4096)
        block[i] = 1;
    puts("5");
}
