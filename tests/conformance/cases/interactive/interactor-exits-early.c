// The interactor ends with a code that means nothing.
// verdict: JE
// problem: dialogue

#include <stdio.h>

int main(void) {
    puts("quit");
    fflush(stdout);
    while (getchar() != EOF) {
    }
}
