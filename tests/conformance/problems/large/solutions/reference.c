#include <stdio.h>
#include <stdlib.h>

int main(void) {
    long long sum = 0;
    char line[32];
    while (fgets(line, sizeof line, stdin)) {
        sum += strtoll(line, NULL, 10);
    }
    printf("%lld\n", sum);
}
