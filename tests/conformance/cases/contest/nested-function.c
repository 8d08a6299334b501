// Sorts with a nested function, whose trampoline needs an executable stack.
// verdict: AC
// problem: subtrees

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int parent[n + 1], depth[n + 1], size[n + 1], order[n];
    parent[1] = depth[0] = size[0] = 0;
    for (int i = 1; i <= n; i++) {
        if (i > 1)
            scanf("%d", &parent[i]);
        depth[i] = depth[parent[i]] + 1, size[i] = 1, order[i - 1] = i;
    }
    int deeper(const void* a, const void* b) { return depth[*(int*)b] - depth[*(int*)a]; }
    qsort(order, n, sizeof(int), deeper);
    for (int i = 0; i < n; i++)
        size[parent[order[i]]] += size[order[i]];
    for (int i = 1; i <= n; i++)
        printf("%d\n", size[i]);
}
