#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("nights.in", "r", stdin);
    freopen("nights.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<int> temperature(n);
    deque<int> candidates;
    for (int i = 0; i < n; i++) {
        cin >> temperature[i];
        while (!candidates.empty() && temperature[candidates.back()] >= temperature[i]) {
            candidates.pop_back();
        }
        candidates.push_back(i);
        if (candidates.front() == i - k) {
            candidates.pop_front();
        }
        if (i + 1 >= k) {
            cout << temperature[candidates.front()] << '\n';
        }
    }
}
