// Has globals named like functions of the C library, which a static link also holds.
// verdict: AC
// problem: subtrees

#include <cstdio>

int read, time, y1, y0, index[200005], link[200005], times[200005], end[200005];
int select, signal, kill, sleep, wait, error, clock, random, open, close, access, stat, pipe, brk;

void dfs(int v) {
    times[v] = time++;
    for (int u = index[v]; u; u = link[u])
        dfs(u);
    end[v] = time;
}

int main() {
    scanf("%d", &read);
    for (y1 = 2; y1 <= read; y1++)
        scanf("%d", &y0), link[y1] = index[y0], index[y0] = y1;
    dfs(1);
    for (y1 = 1; y1 <= read; y1++)
        printf("%d\n", end[y1] - times[y1]);
}
