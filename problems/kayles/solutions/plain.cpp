#include <bits/stdc++.h>
using namespace std;

const int START = 71;
const int PERIOD = 12;

int mex(const set<int>& values) {
    int missing = 0;
    while (values.count(missing)) {
        missing++;
    }
    return missing;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<int> grundy(START + PERIOD);
    for (int n = 1; n < START + PERIOD; n++) {
        set<int> reached;
        for (int hit : {1, 2}) {
            for (int left = 0; left + hit <= n; left++) {
                reached.insert(grundy[left] ^ grundy[n - hit - left]);
            }
        }
        grundy[n] = mex(reached);
    }
    int t;
    cin >> t;
    while (t--) {
        int k;
        cin >> k;
        int nim_sum = 0;
        while (k--) {
            long long row;
            cin >> row;
            if (row >= START) {
                row = START + (row - START) % PERIOD;
            }
            nim_sum ^= grundy[row];
        }
        cout << nim_sum << '\n';
    }
}
