// Counts with pb_ds's ordered set, and hashes with a seed from the clock.
// verdict: AC
// problem: subtrees

#include <bits/stdc++.h>

#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

const uint64_t SEED = chrono::steady_clock::now().time_since_epoch().count();
struct chash {
    size_t operator()(uint64_t x) const { return (x ^ SEED) * 0x9e3779b97f4a7c15 >> 32; }
};
tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> seen;
gp_hash_table<int, int, chash> sz;
vector<int> g[200005];

void dfs(int v) {
    int before = seen.order_of_key(INT_MAX);
    seen.insert(v);
    for (int u : g[v])
        dfs(u);
    sz[v] = seen.order_of_key(INT_MAX) - before;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 2, p; i <= n; i++)
        scanf("%d", &p), g[p].push_back(i);
    dfs(1);
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
