#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root(int islet) {
    if (parent[islet] != islet) {
        parent[islet] = root(parent[islet]);
    }
    return parent[islet];
}

int main() {
    freopen("bridges.in", "r", stdin);
    freopen("bridges.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> people(n);
    for (auto& count : people) {
        cin >> count;
    }
    parent.resize(n);
    iota(parent.begin(), parent.end(), 0);
    long long pairs = 0;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        a = root(a - 1);
        b = root(b - 1);
        if (a != b) {
            if (people[a] < people[b]) {
                swap(a, b);
            }
            pairs += people[a] * people[b];
            parent[b] = a;
            people[a] += people[b];
        }
        cout << pairs << '\n';
    }
}
