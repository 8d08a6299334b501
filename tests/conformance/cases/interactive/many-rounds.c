// Asks for 2000 more questions.
// verdict: AC
// problem: dialogue

#include <stdio.h>

int main(void) {
    int a, b;
    for (int i = 0; i < 2000; i++) {
        scanf("%d %d", &a, &b);
        puts("again");
        fflush(stdout);
    }
    puts("5");
}
