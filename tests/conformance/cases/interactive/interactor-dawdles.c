// Slow replies add up to more than it may be idle for.
// verdict: AC
// problem: dialogue
// time: 50ms

#include <stdio.h>

int main(void) {
    int a, b;
    for (int i = 0; i < 10; i++) {
        scanf("%d %d", &a, &b);
        puts("dawdle");
        fflush(stdout);
    }
    scanf("%d %d", &a, &b);
    puts("5");
}
