#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("seaview.in", "r", stdin);
    freopen("seaview.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> height(n + 1);
    stack<int> candidates;
    for (int i = 1; i <= n; i++) {
        cin >> height[i];
        while (!candidates.empty() && height[candidates.top()] <= height[i]) {
            candidates.pop();
        }
        cout << (candidates.empty() ? 0 : candidates.top()) << (i == n ? "\n" : " ");
        candidates.push(i);
    }
}
