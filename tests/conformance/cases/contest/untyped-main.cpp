// Has a main without a type, register variables and a pragma for another compiler.
// verdict: AC
// problem: subtrees

#pragma comment(linker, "/STACK:268435456")
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int n, p[200005], sz[200005];

main() {
    scanf("%d", &n);
    for (register int i = 2; i <= n; ++i)
        scanf("%d", &p[i]);
    for (register int i = n; i; --i)
        sz[p[i]] += ++sz[i];
    for (register int i = 1; i <= n; ++i)
        printf("%d\n", sz[i]);
}
