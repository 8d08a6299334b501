#include <bits/stdc++.h>
using namespace std;

long long times_phi(long long n) {
    __int128 square = __int128(5) * n * n;
    long long low = 0;
    long long high = 3 * n;
    while (low < high) {
        long long middle = (low + high + 1) / 2;
        if (__int128(middle) * middle <= square) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return (n + low) / 2;
}

long long partner(long long pile) {
    long long rank = times_phi(pile + 1) - (pile + 1);
    return times_phi(rank) == pile ? pile + rank : rank;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        long long a, b;
        cin >> a >> b;
        long long taken = min(a, b) - times_phi(abs(a - b));
        if (taken == 0) {
            cout << "LOSE\n";
        } else if (taken > 0) {
            cout << "WIN " << a - taken << ' ' << b - taken << '\n';
        } else if (a < b) {
            cout << "WIN " << a << ' ' << partner(a) << '\n';
        } else {
            cout << "WIN " << partner(b) << ' ' << b << '\n';
        }
    }
}
