// A crash comes before the comparison.
// verdict: RE

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("6");
    fflush(stdout);
    abort();
}
