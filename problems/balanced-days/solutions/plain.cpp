#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, target;
    cin >> n >> target;
    map<long long, int> seen;
    seen[0] = 1;
    long long sum = 0;
    long long periods = 0;
    for (int i = 0; i < n; i++) {
        int amount;
        cin >> amount;
        sum += amount;
        auto found = seen.find(sum - target);
        if (found != seen.end()) {
            periods += found->second;
        }
        seen[sum]++;
    }
    cout << periods << '\n';
}
