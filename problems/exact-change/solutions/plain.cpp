#include <bits/stdc++.h>
using namespace std;

const int INF = 1000000000;
const int MAX_X = 100005;

int fewest[MAX_X];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, x;
    cin >> n >> x;
    for (int sum = 1; sum <= x; sum++) {
        fewest[sum] = INF;
    }
    for (int i = 0; i < n; i++) {
        int coin;
        cin >> coin;
        for (int sum = coin; sum <= x; sum++) {
            fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
        }
    }
    cout << (fewest[x] == INF ? -1 : fewest[x]) << "\n";
}
