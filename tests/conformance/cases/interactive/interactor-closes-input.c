// The interactor closes its input, and accepts a little later.
// verdict: AC
// problem: dialogue

#include <stdio.h>

int main(void) {
    puts("close-input");
    for (int i = 0; i < 100; i++)
        printf("%4000s\n", "");
}
