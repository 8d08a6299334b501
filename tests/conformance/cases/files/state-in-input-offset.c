// Tests with the same input each read it from the start.
// verdict: AC
// problem: repeated

#include <stdio.h>
#include <unistd.h>

int main(void) {
    int a = 0, b = 0;
    scanf("%d %d", &a, &b);
    lseek(0, 0, SEEK_END);
    printf("%d\n", a + b);
}
