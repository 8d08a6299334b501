// Leaks 100 bytes at a time.
// verdict: MLE

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (int i = 0; i < 4000000; i++)
        *(volatile char *)malloc(100) = 1;
    puts("5");
}
