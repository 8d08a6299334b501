// Its answer stays in its buffer.
// verdict: TLE
// problem: dialogue
// time: 50ms
// says: flush

#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
    scanf("%d", &a);
}
