// bug: It XORs every step above the bottom one, not only the odd steps.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<long long> a(n);
        for (auto& v : a)
            cin >> v;
        long long x = 0;
        for (int i = 1; i < n; i++)
            x ^= a[i];
        if (x == 0) {
            cout << "LOSE\n";
            continue;
        }
        int i = 1;
        while ((a[i] ^ x) > a[i])
            i++;
        cout << "WIN " << i << " " << a[i] - (a[i] ^ x) << "\n";
    }
}
