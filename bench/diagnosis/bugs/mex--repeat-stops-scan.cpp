// bug: The scan of the sorted list stops at a repeated value as if it were a gap.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<long long> a(n);
        for (auto& x : a)
            cin >> x;
        sort(a.begin(), a.end());
        int ans = 0;
        while (ans < n && a[ans] == ans)
            ans++;
        cout << ans << "\n";
    }
}
