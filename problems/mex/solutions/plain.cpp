#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<bool> present(n + 1);
        for (int i = 0; i < n; i++) {
            long long value;
            cin >> value;
            if (value <= n) {
                present[value] = true;
            }
        }
        int mex = 0;
        while (present[mex]) {
            mex++;
        }
        cout << mex << '\n';
    }
}
