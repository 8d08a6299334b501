// bug: It converts n with stoll, which throws when n does not fit in 64 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        long long n = stoll(s); // crashes here
        cout << n % 3 << "\n";
    }
}
