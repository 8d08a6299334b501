#include <bits/stdc++.h>
using namespace std;

const int START = 52;
const int PERIOD = 34;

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
        for (int square = 1; square <= n; square++) {
            int left = max(square - 2, 0);
            int right = max(n - square - 1, 0);
            reached.insert(grundy[left] ^ grundy[right]);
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
