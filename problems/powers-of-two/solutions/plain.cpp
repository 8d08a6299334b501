#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        string pile;
        cin >> pile;
        int digit_sum = 0;
        for (char digit : pile) {
            digit_sum += digit - '0';
        }
        cout << digit_sum % 3 << '\n';
    }
}
