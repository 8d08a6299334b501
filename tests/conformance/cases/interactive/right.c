// Answers and exits, as the interactor does.
// verdict: AC
// problem: dialogue
// race: yes
// quick: yes

#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
