#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours;
vector<long long> total;

void add_up(int village, int parent) {
    for (int other : neighbours[village]) {
        if (other != parent) {
            add_up(other, village);
            total[village] += total[other];
        }
    }
}

int main() {
    freopen("villages.in", "r", stdin);
    freopen("villages.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    neighbours.resize(n + 1);
    total.resize(n + 1);
    for (int village = 1; village <= n; village++) {
        cin >> total[village];
    }
    for (int i = 1; i < n; i++) {
        int u, v;
        cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    add_up(1, 0);
    for (int village = 1; village <= n; village++) {
        cout << total[village] << (village == n ? "\n" : " ");
    }
}
