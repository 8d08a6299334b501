#include <bits/stdc++.h>
using namespace std;

const int MAX_PILE = 100000;

int main() {
    freopen("subtraction.in", "r", stdin);
    freopen("subtraction.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k;
    cin >> k;
    vector<int> takes(k);
    for (int& take : takes) {
        cin >> take;
    }
    vector<bool> wins(MAX_PILE + 1);
    for (int pile = 1; pile <= MAX_PILE; pile++) {
        for (int take : takes) {
            if (take <= pile && !wins[pile - take]) {
                wins[pile] = true;
            }
        }
    }
    int t;
    cin >> t;
    while (t--) {
        int pile;
        cin >> pile;
        cout << (wins[pile] ? "WIN" : "LOSE") << '\n';
    }
}
