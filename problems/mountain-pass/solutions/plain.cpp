#include <bits/stdc++.h>
using namespace std;

const int LEVELS = 18;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> highest(LEVELS, vector<int>(n));
    for (int& height : highest[0]) {
        cin >> height;
    }
    for (int level = 1; level < LEVELS; level++) {
        int half = 1 << (level - 1);
        const vector<int>& below = highest[level - 1];
        for (int i = 0; i + 2 * half <= n; i++) {
            highest[level][i] = max(below[i], below[i + half]);
        }
    }
    while (q--) {
        int l, r;
        cin >> l >> r;
        l--;
        int level = __lg(r - l);
        cout << max(highest[level][l], highest[level][r - (1 << level)]) << '\n';
    }
}
