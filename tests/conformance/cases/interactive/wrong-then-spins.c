// The rejection comes before the time limit.
// verdict: WA
// problem: dialogue

#include <stdio.h>

int main(void) {
    puts("6");
    fflush(stdout);
    for (;;) {
    }
}
