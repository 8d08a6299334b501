// A refused allocation that it copes with is no failure.
// verdict: AC

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    void *volatile block = malloc(1ULL << 60);
    puts(block ? "granted" : "5");
}
