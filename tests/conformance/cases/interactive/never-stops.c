// Asks for another question a hundred million times.
// verdict: TLE
// problem: dialogue
// time: 30ms

#include <stdio.h>

int main(void) {
    for (int i = 0, a, b; i < 100000000; i++) {
        scanf("%d %d", &a, &b);
        puts("again");
        fflush(stdout);
    }
}
