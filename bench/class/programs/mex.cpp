// The pragma, a habit of many contestants, keeps the precompiled header from being used.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    cin >> cases;
    while (cases--) {
        size_t count = 0;
        cin >> count;
        vector<long long> values(count);
        for (auto& value : values) {
            cin >> value;
        }
        sort(values.begin(), values.end());
        long long mex = 0;
        for (auto value : values) {
            mex += value == mex ? 1 : 0;
        }
        cout << mex << '\n';
    }
}
