// Too slow: multiples of the number of buckets all fall into one bucket.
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
        unordered_set<long long> values;
        while (n--) {
            long long value;
            cin >> value;
            values.insert(value);
        }
        int mex = 0;
        while (values.count(mex)) {
            mex++;
        }
        cout << mex << '\n';
    }
}
