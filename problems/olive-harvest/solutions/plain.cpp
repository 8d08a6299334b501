#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("olive.in", "r", stdin);
    freopen("olive.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    long long total = 0;
    for (int i = 0; i < n; i++) {
        int olives;
        cin >> olives;
        total += olives;
    }
    long long crates = (total + k - 1) / k;
    cout << total << '\n' << crates << '\n';
}
