#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("kites.in", "r", stdin);
    freopen("kites.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> lowest;
    for (int i = 0; i < n; i++) {
        int height;
        cin >> height;
        auto place = lower_bound(lowest.begin(), lowest.end(), height);
        if (place == lowest.end()) {
            lowest.push_back(height);
        } else {
            *place = height;
        }
    }
    cout << lowest.size() << "\n";
}
