#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int games = 0;
    cin >> games;
    while (games--) {
        size_t count = 0;
        cin >> count;
        vector<long long> piles(count);
        long long sum = 0;
        for (auto& pile : piles) {
            cin >> pile;
            sum ^= pile;
        }
        auto found =
            find_if(piles.begin(), piles.end(), [&](auto pile) { return (pile ^ sum) < pile; });
        if (found == piles.end()) {
            cout << "LOSE\n";
        } else {
            cout << "WIN " << found - piles.begin() + 1 << ' ' << (*found ^ sum) << '\n';
        }
    }
}
