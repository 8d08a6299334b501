#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    map<int, int> unused;
    for (int i = 0; i < n; i++) {
        int code;
        cin >> code;
        unused[code]++;
    }
    int refused = 0;
    for (int i = 0; i < m; i++) {
        int code;
        cin >> code;
        if (unused[code] > 0) {
            unused[code]--;
        } else {
            refused++;
        }
    }
    int admitted = m - refused;
    cout << refused << '\n' << n - admitted << '\n';
    for (auto [code, copies] : unused) {
        for (int i = 0; i < copies; i++) {
            cout << code << ' ';
        }
    }
    cout << '\n';
}
