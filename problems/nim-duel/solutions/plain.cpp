#include <bits/stdc++.h>
using namespace std;

long long nim_sum(const vector<long long>& piles) {
    long long sum = 0;
    for (long long pile : piles) {
        sum ^= pile;
    }
    return sum;
}

pair<int, long long> choose(const vector<long long>& piles) {
    long long sum = nim_sum(piles);
    int index = 0;
    while ((piles[index] ^ sum) >= piles[index]) {
        index++;
    }
    return {index, piles[index] ^ sum};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int k;
        cin >> k;
        vector<long long> piles(k);
        for (long long& pile : piles) {
            cin >> pile;
        }
        bool my_turn = nim_sum(piles) != 0;
        cout << (my_turn ? "FIRST" : "SECOND") << endl;
        while (*max_element(piles.begin(), piles.end()) > 0) {
            if (my_turn) {
                auto [index, left] = choose(piles);
                piles[index] = left;
                cout << index + 1 << ' ' << left << endl;
            } else {
                int number;
                cin >> number;
                cin >> piles[number - 1];
            }
            my_turn = !my_turn;
        }
    }
}
