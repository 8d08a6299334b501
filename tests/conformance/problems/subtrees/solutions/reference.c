#include <stdio.h>

static int parent[200001], size[200001];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int vertex = 2; vertex <= n; vertex++) {
        scanf("%d", &parent[vertex]);
    }
    for (int vertex = n; vertex >= 1; vertex--) {
        size[parent[vertex]] += ++size[vertex];
    }
    for (int vertex = 1; vertex <= n; vertex++) {
        printf("%d\n", size[vertex]);
    }
}
