// Computes on after the interactor has accepted.
// verdict: TLE
// problem: dialogue
// time: 100ms

#include <stdio.h>

int main(void) {
    puts("5");
    fflush(stdout);
    for (;;) {
    }
}
