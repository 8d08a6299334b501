// Uses files only if the input file exists, and sends standard error to a file.
// verdict: AC
// problem: subtrees

#include <cstdio>
#define TASK "subtrees"

int p[200005], sz[200005];

int main() {
    if (fopen(TASK ".inp", "r")) {
        freopen(TASK ".inp", "r", stdin);
        freopen(TASK ".out", "w", stdout);
    }
    freopen("error.txt", "w", stderr);
    int n;
    scanf("%d", &n);
    fprintf(stderr, "n = %d\n", n);
    for (int i = 2; i <= n; i++)
        scanf("%d", p + i);
    for (int i = n; i; i--)
        sz[p[i]] += ++sz[i];
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
