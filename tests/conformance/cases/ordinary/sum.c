// Reads, adds and prints.
// verdict: AC
// quick: yes

#include <math.h>
#include <stdio.h>

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%.0f\n", sqrt(pow(a + b, 2)));
}
