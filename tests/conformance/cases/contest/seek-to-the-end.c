// Measures its input with fseek and ftell, and reads it whole.
// verdict: AC
// problem: subtrees

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    fseek(stdin, 0, SEEK_END);
    long length = ftell(stdin);
    rewind(stdin);
    char* at = calloc(length + 1, 1);
    fread(at, 1, length, stdin);
    int n = strtol(at, &at, 10), parent[n + 1], *size = calloc(n + 1, sizeof(int));
    for (int i = 2; i <= n; i++)
        parent[i] = strtol(at, &at, 10);
    for (int i = n; i > 1; i--)
        size[parent[i]] += size[i] + 1;
    for (int i = 1; i <= n; i++)
        printf("%d\n", size[i] + 1);
}
