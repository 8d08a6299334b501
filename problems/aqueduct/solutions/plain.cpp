#include <bits/stdc++.h>
using namespace std;

int n, visited;
vector<vector<int>> neighbours;
vector<int> first, last;
vector<long long> tree;

void tour(int v, int parent) {
    visited++;
    first[v] = visited;
    for (int next : neighbours[v]) {
        if (next != parent) {
            tour(next, v);
        }
    }
    last[v] = visited;
}

void add(int place, int change) {
    for (int i = place; i <= n; i += i & -i) {
        tree[i] += change;
    }
}

long long prefix(int place) {
    long long sum = 0;
    for (int i = place; i > 0; i -= i & -i) {
        sum += tree[i];
    }
    return sum;
}

void add_to_subtree(int v, int change) {
    add(first[v], change);
    add(last[v] + 1, -change);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q;
    cin >> n >> q;
    vector<int> delay(n + 1);
    for (int v = 1; v <= n; v++) {
        cin >> delay[v];
    }
    neighbours.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v;
        cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    first = last = vector<int>(n + 1);
    tour(1, 0);
    tree.resize(n + 1);
    for (int v = 1; v <= n; v++) {
        add_to_subtree(v, delay[v]);
    }
    while (q--) {
        int kind, v;
        cin >> kind >> v;
        if (kind == 1) {
            int x;
            cin >> x;
            add_to_subtree(v, x - delay[v]);
            delay[v] = x;
        } else {
            cout << prefix(first[v]) << '\n';
        }
    }
}
