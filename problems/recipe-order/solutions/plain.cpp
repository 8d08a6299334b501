#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> later(n);
    vector<int> waiting(n);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        a--;
        b--;
        later[a].push_back(b);
        waiting[b]++;
    }
    queue<int> ready;
    for (int step = 0; step < n; step++) {
        if (waiting[step] == 0) {
            ready.push(step);
        }
    }
    vector<int> order;
    while (!ready.empty()) {
        int step = ready.front();
        ready.pop();
        order.push_back(step);
        for (int to : later[step]) {
            waiting[to]--;
            if (waiting[to] == 0) {
                ready.push(to);
            }
        }
    }
    if ((int)order.size() < n) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (int step : order) {
        cout << step + 1 << ' ';
    }
    cout << '\n';
}
