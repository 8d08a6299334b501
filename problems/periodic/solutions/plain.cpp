#include <bits/stdc++.h>
using namespace std;

int mex(const set<int>& values) {
    int missing = 0;
    while (values.count(missing)) {
        missing++;
    }
    return missing;
}

int grundy(long long pile, const vector<int>& takes) {
    int width = takes.back();
    vector<int> table;
    map<vector<int>, int> seen_at;
    for (int stones = 0; stones <= pile; stones++) {
        if (stones >= width) {
            vector<int> window(table.end() - width, table.end());
            if (seen_at.count(window)) {
                int start = seen_at[window];
                return table[start + (pile - start) % (stones - start)];
            }
            seen_at[window] = stones;
        }
        set<int> reached;
        for (int take : takes) {
            if (take <= stones) {
                reached.insert(table[stones - take]);
            }
        }
        table.push_back(mex(reached));
    }
    return table[pile];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        long long pile;
        int k;
        cin >> pile >> k;
        vector<int> takes(k);
        for (int& take : takes) {
            cin >> take;
        }
        cout << grundy(pile, takes) << '\n';
    }
}
