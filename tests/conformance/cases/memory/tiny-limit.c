// Neither the judge's memory nor a large input counts against it.
// verdict: AC
// problem: large
// memory: 6MiB

#include <stdio.h>

int main(void) {
    long long sum = 0, number;
    while (scanf("%lld", &number) == 1)
        sum += number;
    printf("%lld\n", sum);
}
