// Waits for the end of its input after answering.
// verdict: AC
// problem: dialogue

#include <stdio.h>

int main(void) {
    puts("5");
    fflush(stdout);
    while (getchar() != EOF) {
    }
}
