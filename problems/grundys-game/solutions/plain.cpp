#include <bits/stdc++.h>
using namespace std;

const int MAX_PILE = 3000;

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
    vector<int> grundy(MAX_PILE + 1);
    for (int n = 3; n <= MAX_PILE; n++) {
        set<int> reached;
        for (int smaller = 1; 2 * smaller < n; smaller++) {
            reached.insert(grundy[smaller] ^ grundy[n - smaller]);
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
            int pile;
            cin >> pile;
            nim_sum ^= grundy[pile];
        }
        cout << nim_sum << '\n';
    }
}
