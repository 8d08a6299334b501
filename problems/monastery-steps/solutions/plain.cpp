#include <bits/stdc++.h>
using namespace std;

const int MOD = 1000000007;
const int MAX_N = 100005;

bool broken[MAX_N];
int ways[MAX_N];

int main() {
    freopen("steps.in", "r", stdin);
    freopen("steps.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k, m;
    cin >> n >> k >> m;
    for (int i = 0; i < m; i++) {
        int step;
        cin >> step;
        broken[step] = true;
    }
    ways[0] = 1;
    for (int step = 1; step <= n; step++) {
        if (broken[step]) {
            continue;
        }
        for (int from = max(0, step - k); from < step; from++) {
            ways[step] = (ways[step] + ways[from]) % MOD;
        }
    }
    cout << ways[n] << "\n";
}
