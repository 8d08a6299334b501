#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, t, k;
    cin >> n >> t >> k;
    vector<pair<int, int>> events;
    for (int i = 0; i < n; i++) {
        int start, end;
        cin >> start >> end;
        events.push_back({start, 1});
        events.push_back({end, -1});
    }
    events.push_back({t, 0});
    sort(events.begin(), events.end());
    int now = 0, guards = 0;
    int total = 0, stretch = 0, longest = 0;
    for (auto [moment, change] : events) {
        if (moment > now) {
            if (guards < k) {
                total += moment - now;
                stretch += moment - now;
                longest = max(longest, stretch);
            } else {
                stretch = 0;
            }
            now = moment;
        }
        guards += change;
    }
    cout << total << '\n' << longest << '\n';
}
