#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root(int village) {
    if (parent[village] != village) {
        parent[village] = root(parent[village]);
    }
    return parent[village];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<array<int, 4>> cables;
    for (int number = 1; number <= m; number++) {
        int a, b, cost;
        cin >> a >> b >> cost;
        cables.push_back({cost, number, a - 1, b - 1});
    }
    sort(cables.begin(), cables.end());
    parent.resize(n);
    iota(parent.begin(), parent.end(), 0);
    long long total = 0;
    vector<int> chosen;
    for (auto [cost, number, a, b] : cables) {
        int first = root(a);
        int second = root(b);
        if (first != second) {
            parent[first] = second;
            total += cost;
            chosen.push_back(number);
        }
    }
    if ((int)chosen.size() < n - 1) {
        cout << "-1\n";
        return 0;
    }
    cout << total << '\n';
    for (int number : chosen) {
        cout << number << ' ';
    }
    cout << '\n';
}
