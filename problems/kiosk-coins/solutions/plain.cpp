#include <bits/stdc++.h>
using namespace std;

const int MOD = 1000000007;
const int MAX_X = 100005;

int ways[MAX_X];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, x;
    cin >> n >> x;
    ways[0] = 1;
    for (int i = 0; i < n; i++) {
        int coin;
        cin >> coin;
        for (int sum = coin; sum <= x; sum++) {
            ways[sum] = (ways[sum] + ways[sum - coin]) % MOD;
        }
    }
    cout << ways[x] << "\n";
}
