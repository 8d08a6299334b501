#include <bits/stdc++.h>
using namespace std;

long long grundy(long long place) { return place & -place; }

long long xor_up_to(long long n) { return n ^ (n / 2); }

long long length_with_xor(long long value) {
    long long n = 0;
    while (value > 0) {
        n ^= value;
        value /= 2;
    }
    return n;
}

void solve() {
    int k;
    cin >> k;
    vector<long long> heads(k);
    long long nim_sum = 0;
    for (long long& place : heads) {
        cin >> place;
        nim_sum ^= grundy(place);
    }
    for (long long right : heads) {
        if ((grundy(right) ^ nim_sum) < grundy(right)) {
            long long left = length_with_xor(xor_up_to(right) ^ nim_sum) + 1;
            cout << "WIN " << left << ' ' << right << '\n';
            return;
        }
    }
    cout << "LOSE\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        solve();
    }
}
