#include <bits/stdc++.h>
using namespace std;

int grundy(const vector<vector<int>>& neighbours) {
    int n = neighbours.size();
    vector<bool> visited(n);
    vector<int> parent(n), leaving(n), value(n), order;
    stack<int> pending;
    pending.push(0);
    while (!pending.empty()) {
        int vertex = pending.top();
        pending.pop();
        if (visited[vertex]) {
            continue;
        }
        visited[vertex] = true;
        order.push_back(vertex);
        for (int other : neighbours[vertex]) {
            if (visited[other]) {
                leaving[vertex]++;
                leaving[other]--;
                value[vertex] ^= 1;
            } else {
                parent[other] = vertex;
                pending.push(other);
            }
        }
    }
    for (int i = n - 1; i > 0; i--) {
        int vertex = order[i];
        int without_parent_edge = value[vertex] ^ 1;
        bool is_bridge = leaving[vertex] == 1;
        value[parent[vertex]] ^= is_bridge ? without_parent_edge + 1 : value[vertex];
        leaving[parent[vertex]] += leaving[vertex];
    }
    return value[0];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> neighbours(n);
        while (m--) {
            int u, v;
            cin >> u >> v;
            neighbours[u].push_back(v);
            if (u != v) {
                neighbours[v].push_back(u);
            }
        }
        cout << grundy(neighbours) << '\n';
    }
}
