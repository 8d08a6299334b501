#include <bits/stdc++.h>
using namespace std;

using Entry = tuple<long long, int, int>;
const long long INF = 1e18;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<pair<int, int>>> buses(n);
    while (m--) {
        int a, b, fare;
        cin >> a >> b >> fare;
        buses[a - 1].push_back({b - 1, fare});
    }
    vector<vector<long long>> best(k + 1, vector<long long>(n, INF));
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    auto reach = [&](long long paid, int town, int used) {
        if (paid < best[used][town]) {
            best[used][town] = paid;
            heap.push({paid, town, used});
        }
    };
    reach(0, 0, 0);
    while (!heap.empty()) {
        auto [paid, town, used] = heap.top();
        heap.pop();
        if (town == n - 1) {
            cout << paid << '\n';
            return 0;
        }
        if (paid > best[used][town]) {
            continue;
        }
        for (auto [to, fare] : buses[town]) {
            reach(paid + fare, to, used);
            if (used < k) {
                reach(paid, to, used + 1);
            }
        }
    }
    cout << "-1\n";
}
