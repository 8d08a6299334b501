#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> change(n + 2);
    for (int i = 0; i < m; i++) {
        int left, right, added;
        cin >> left >> right >> added;
        change[left] += added;
        change[right + 1] -= added;
    }
    long long brightness = 0;
    for (int lamp = 1; lamp <= n; lamp++) {
        brightness += change[lamp];
        cout << brightness << (lamp == n ? '\n' : ' ');
    }
}
