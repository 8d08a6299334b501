// Writes to an interactor that has gone, which must not raise SIGPIPE.
// verdict: AC
// problem: dialogue
// race: yes

#include <stdio.h>

int main(void) {
    puts("5");
    for (int i = 0; i < 20; i++) {
        fflush(stdout);
        printf("%4000s\n", "");
    }
}
