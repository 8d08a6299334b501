// Replaces operator new with a pool that is larger than the memory limit.
// verdict: AC
// problem: subtrees

#include <cstdio>
#include <vector>

alignas(16) static char pool[450 << 20];
static size_t used;
void* operator new(size_t size) { return pool + (used += (size + 15) & ~15) - ((size + 15) & ~15); }
void operator delete(void*) noexcept {}
void operator delete(void*, size_t) noexcept {}

int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> g[n + 1];
    int sz[n + 1] = {};
    for (int i = 2, p; i <= n; i++)
        scanf("%d", &p), g[p].push_back(i);
    auto dfs = [&](auto&& self, int v, std::vector<int>* g, int* sz) -> int {
        for (int u : g[v])
            sz[v] += self(self, u, g, sz);
        return ++sz[v];
    };
    dfs(dfs, 1, g, sz);
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
