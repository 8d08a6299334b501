#include <bits/stdc++.h>
using namespace std;

const int LEVELS = 17;

vector<vector<int>> children, up;
vector<int> depth;

void visit_family(int person) {
    for (int level = 1; level < LEVELS; level++) {
        up[level][person] = up[level - 1][up[level - 1][person]];
    }
    for (int child : children[person]) {
        depth[child] = depth[person] + 1;
        up[0][child] = person;
        visit_family(child);
    }
}

int common_ancestor(int a, int b) {
    if (depth[a] < depth[b]) {
        swap(a, b);
    }
    int gap = depth[a] - depth[b];
    for (int level = 0; level < LEVELS; level++) {
        if (gap & (1 << level)) {
            a = up[level][a];
        }
    }
    if (a == b) {
        return a;
    }
    for (int level = LEVELS - 1; level >= 0; level--) {
        if (up[level][a] != up[level][b]) {
            a = up[level][a];
            b = up[level][b];
        }
    }
    return up[0][a];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    children.resize(n + 1);
    depth.resize(n + 1);
    up.assign(LEVELS, vector<int>(n + 1));
    for (int i = 1; i < n; i++) {
        int parent, child;
        cin >> parent >> child;
        children[parent].push_back(child);
    }
    visit_family(1);
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << common_ancestor(a, b) << '\n';
    }
}
