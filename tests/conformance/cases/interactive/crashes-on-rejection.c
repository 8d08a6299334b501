// Fails only because the interactor has hung up.
// verdict: WA
// problem: dialogue
// race: yes

#include <stdio.h>

int main(void) {
    puts("6");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return 1;
}
