// An interactor that waits for room in its pipe has not finished listening.
// verdict: WA
// problem: dialogue

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("flood\n6");
    fflush(stdout);
    abort();
}
