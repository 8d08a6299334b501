// The tiniest solution: what a test costs beyond this is the judge's.
#include <stdio.h>

int main(void) {
    long a = 0;
    long b = 0;
    if (scanf("%ld %ld", &a, &b) != 2) {
        return 1;
    }
    printf("%ld\n", a + b);
    return 0;
}
