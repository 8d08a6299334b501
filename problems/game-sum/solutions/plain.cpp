#include <bits/stdc++.h>
using namespace std;

struct Pile {
    string rule;
    long long stones;
    long long limit;
};

long long grundy(const Pile& pile) {
    if (pile.rule == "BACHET") {
        return pile.stones % (pile.limit + 1);
    }
    if (pile.rule == "POWERS") {
        return pile.stones % 3;
    }
    if (pile.rule == "HALF") {
        long long stones = pile.stones;
        while (stones % 2 == 1) {
            stones /= 2;
        }
        return stones / 2;
    }
    return pile.stones;
}

long long lowered(const Pile& pile, long long target) {
    if (pile.rule != "HALF") {
        return pile.stones - (grundy(pile) - target);
    }
    long long left = 2 * target;
    while (2 * left < pile.stones) {
        left = 2 * left + 1;
    }
    return left;
}

void solve() {
    int k;
    cin >> k;
    vector<Pile> piles(k);
    long long nim_sum = 0;
    for (Pile& pile : piles) {
        cin >> pile.rule >> pile.stones;
        if (pile.rule == "BACHET") {
            cin >> pile.limit;
        }
        nim_sum ^= grundy(pile);
    }
    for (int i = 0; i < k; i++) {
        long long target = grundy(piles[i]) ^ nim_sum;
        if (target < grundy(piles[i])) {
            cout << "WIN " << i + 1 << ' ' << lowered(piles[i], target) << '\n';
            return;
        }
    }
    cout << "LOSE\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        solve();
    }
}
