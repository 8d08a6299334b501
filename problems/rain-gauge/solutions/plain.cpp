#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("rain.in", "r", stdin);
    freopen("rain.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> prefix = {0};
    for (int day = 1; day <= n; day++) {
        int rain;
        cin >> rain;
        prefix.push_back(prefix.back() + rain);
    }
    for (int i = 0; i < q; i++) {
        int left, right;
        cin >> left >> right;
        cout << prefix[right] - prefix[left - 1] << '\n';
    }
}
