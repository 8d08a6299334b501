#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    vector<pair<int, int>> people;
    for (int number = 1; number <= n; number++) {
        int weight;
        cin >> weight;
        people.push_back({weight, number});
    }
    sort(people.begin(), people.end());
    vector<pair<int, int>> boats;
    int light = 0;
    for (int heavy = n - 1; heavy >= light; heavy--) {
        int partner = 0;
        if (light < heavy && people[light].first + people[heavy].first <= capacity) {
            partner = people[light].second;
            light++;
        }
        boats.push_back({people[heavy].second, partner});
    }
    cout << boats.size() << '\n';
    for (auto [passenger, partner] : boats) {
        cout << passenger << ' ' << partner << '\n';
    }
}
