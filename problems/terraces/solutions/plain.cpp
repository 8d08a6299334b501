#include <bits/stdc++.h>
using namespace std;

struct Node {
    long long sum = 0;
    long long add = 0;
    bool clear = false;
};

vector<Node> tree;

void mark(int node, int length, bool clear, long long add) {
    if (clear) {
        tree[node] = {0, 0, true};
    }
    tree[node].sum += add * length;
    tree[node].add += add;
}

void push(int node, int low, int middle, int high) {
    mark(2 * node, middle - low, tree[node].clear, tree[node].add);
    mark(2 * node + 1, high - middle, tree[node].clear, tree[node].add);
    tree[node].add = 0;
    tree[node].clear = false;
}

void update(int node, int low, int high, int l, int r, bool clear, int add) {
    if (r <= low || high <= l) {
        return;
    }
    if (l <= low && high <= r) {
        mark(node, high - low, clear, add);
        return;
    }
    int middle = (low + high) / 2;
    push(node, low, middle, high);
    update(2 * node, low, middle, l, r, clear, add);
    update(2 * node + 1, middle, high, l, r, clear, add);
    tree[node].sum = tree[2 * node].sum + tree[2 * node + 1].sum;
}

long long query(int node, int low, int high, int l, int r) {
    if (r <= low || high <= l) {
        return 0;
    }
    if (l <= low && high <= r) {
        return tree[node].sum;
    }
    int middle = (low + high) / 2;
    push(node, low, middle, high);
    return query(2 * node, low, middle, l, r) + query(2 * node + 1, middle, high, l, r);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    tree.resize(4 * n);
    while (q--) {
        int kind, l, r;
        cin >> kind >> l >> r;
        if (kind == 3) {
            cout << query(1, 0, n, l - 1, r) << '\n';
        } else {
            int x;
            cin >> x;
            update(1, 0, n, l - 1, r, kind == 2, x);
        }
    }
}
