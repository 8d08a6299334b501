#include <bits/stdc++.h>
using namespace std;

const long long UNREACHED = -1e18;

int main() {
    freopen("ski.in", "r", stdin);
    freopen("ski.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> slopes(n);
    vector<int> waiting(n);
    while (m--) {
        int a, b, mark;
        cin >> a >> b >> mark;
        a--;
        b--;
        slopes[a].push_back({b, mark});
        waiting[b]++;
    }
    queue<int> ready;
    for (int hut = 0; hut < n; hut++) {
        if (waiting[hut] == 0) {
            ready.push(hut);
        }
    }
    vector<long long> best(n, UNREACHED);
    best[0] = 0;
    while (!ready.empty()) {
        int hut = ready.front();
        ready.pop();
        for (auto [to, mark] : slopes[hut]) {
            if (best[hut] != UNREACHED) {
                best[to] = max(best[to], best[hut] + mark);
            }
            waiting[to]--;
            if (waiting[to] == 0) {
                ready.push(to);
            }
        }
    }
    if (best.back() == UNREACHED) {
        cout << "NO\n";
    } else {
        cout << best.back() << '\n';
    }
}
