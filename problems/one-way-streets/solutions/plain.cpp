#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> moves(n);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        a--;
        b--;
        moves[a].push_back({b, 0});
        moves[b].push_back({a, 1});
    }
    vector<int> best(n, INF);
    best[0] = 0;
    deque<int> waiting = {0};
    while (!waiting.empty()) {
        int square = waiting.front();
        waiting.pop_front();
        for (auto [to, cost] : moves[square]) {
            if (best[square] + cost < best[to]) {
                best[to] = best[square] + cost;
                if (cost == 0) {
                    waiting.push_front(to);
                } else {
                    waiting.push_back(to);
                }
            }
        }
    }
    for (int cost : best) {
        cout << (cost == INF ? -1 : cost) << ' ';
    }
    cout << '\n';
}
