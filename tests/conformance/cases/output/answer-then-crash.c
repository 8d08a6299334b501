// The right answer, then a crash.
// verdict: RE

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("5");
    fflush(stdout);
    abort();
}
