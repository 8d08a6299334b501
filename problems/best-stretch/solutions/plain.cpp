#include <bits/stdc++.h>
using namespace std;

struct Part {
    long long sum, prefix, suffix, best;
};

vector<Part> tree;

Part join(const Part& left, const Part& right) {
    Part both;
    both.sum = left.sum + right.sum;
    both.prefix = max(left.prefix, left.sum + right.prefix);
    both.suffix = max(right.suffix, left.suffix + right.sum);
    both.best = max({left.best, right.best, left.suffix + right.prefix});
    return both;
}

void update(int node, int low, int high, int i, int profit) {
    if (high - low == 1) {
        tree[node] = {profit, profit, profit, profit};
        return;
    }
    int middle = (low + high) / 2;
    if (i < middle) {
        update(2 * node, low, middle, i, profit);
    } else {
        update(2 * node + 1, middle, high, i, profit);
    }
    tree[node] = join(tree[2 * node], tree[2 * node + 1]);
}

Part query(int node, int low, int high, int l, int r) {
    if (l <= low && high <= r) {
        return tree[node];
    }
    int middle = (low + high) / 2;
    if (r <= middle) {
        return query(2 * node, low, middle, l, r);
    }
    if (l >= middle) {
        return query(2 * node + 1, middle, high, l, r);
    }
    return join(query(2 * node, low, middle, l, r), query(2 * node + 1, middle, high, l, r));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    tree.resize(4 * n);
    for (int i = 0; i < n; i++) {
        int profit;
        cin >> profit;
        update(1, 0, n, i, profit);
    }
    while (q--) {
        int kind, first, second;
        cin >> kind >> first >> second;
        if (kind == 1) {
            update(1, 0, n, first - 1, second);
        } else {
            cout << query(1, 0, n, first - 1, second).best << '\n';
        }
    }
}
