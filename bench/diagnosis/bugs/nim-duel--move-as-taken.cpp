// bug: It reads the judge's move as the stones taken, not the stones left.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int k;
        cin >> k;
        vector<long long> a(k);
        long long s = 0;
        for (auto& v : a) {
            cin >> v;
            s ^= v;
        }
        bool mine = s != 0;
        cout << (mine ? "FIRST" : "SECOND") << endl;
        for (;; mine = !mine) {
            long long any = 0;
            s = 0;
            for (auto v : a) {
                s ^= v;
                any |= v;
            }
            if (!any)
                break;
            if (mine) {
                int i = 0;
                while (i + 1 < k && (a[i] ^ s) >= a[i])
                    i++;
                a[i] ^= s;
                cout << i + 1 << " " << a[i] << endl;
            } else {
                int i;
                long long x;
                if (!(cin >> i >> x))
                    return 0;
                a[i - 1] -= x;
            }
        }
    }
}
