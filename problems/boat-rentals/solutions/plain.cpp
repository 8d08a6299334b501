#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<array<int, 3>> requests(n);
    for (auto& [last, first, pay] : requests) {
        cin >> first >> last >> pay;
    }
    sort(requests.begin(), requests.end());
    vector<int> ends;
    vector<long long> best = {0};
    for (auto [last, first, pay] : requests) {
        int before = lower_bound(ends.begin(), ends.end(), first) - ends.begin();
        best.push_back(max(best.back(), best[before] + pay));
        ends.push_back(last);
    }
    cout << best.back() << "\n";
}
