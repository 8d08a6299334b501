#include <bits/stdc++.h>
using namespace std;

using Entry = pair<long long, int>;
const long long INF = 1e18;

int main() {
    freopen("islands.in", "r", stdin);
    freopen("islands.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> ferries(n);
    for (int i = 0; i < m; i++) {
        int a, b, minutes;
        cin >> a >> b >> minutes;
        a--;
        b--;
        ferries[a].push_back({b, minutes});
        ferries[b].push_back({a, minutes});
    }
    vector<long long> best(n, INF);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[0] = 0;
    heap.push({0, 0});
    while (!heap.empty()) {
        auto [time, island] = heap.top();
        heap.pop();
        if (time > best[island]) {
            continue;
        }
        for (auto [to, minutes] : ferries[island]) {
            if (time + minutes < best[to]) {
                best[to] = time + minutes;
                heap.push({best[to], to});
            }
        }
    }
    for (long long time : best) {
        cout << (time == INF ? -1 : time) << ' ';
    }
    cout << '\n';
}
