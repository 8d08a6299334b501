#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    priority_queue<long long, vector<long long>, greater<>> pieces;
    for (int i = 0; i < n; i++) {
        int length;
        cin >> length;
        pieces.push(length);
    }
    long long cost = 0;
    while (pieces.size() > 1) {
        long long joined = pieces.top();
        pieces.pop();
        joined += pieces.top();
        pieces.pop();
        cost += joined;
        pieces.push(joined);
    }
    cout << cost << '\n';
}
