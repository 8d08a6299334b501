// Opens its streams by name.
// verdict: AC

#include <stdio.h>

int main(void) {
    int a, b;
    if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout) ||
        !freopen("/dev/null", "w", stderr))
        return 1;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
