// Waits for a reply that the interactor does not owe it.
// verdict: TLE
// problem: dialogue
// time: 50ms

#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    puts("hush");
    fflush(stdout);
    scanf("%d", &a);
    puts("5");
}
