// The interactor's time is not the submission's.
// verdict: AC
// problem: dialogue
// time: 50ms

#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    puts("think");
    fflush(stdout);
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
