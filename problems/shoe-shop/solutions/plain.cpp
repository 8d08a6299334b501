#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> prices(n);
    for (int& price : prices) {
        cin >> price;
    }
    sort(prices.begin(), prices.end());
    for (int i = 0; i < q; i++) {
        int least, most;
        cin >> least >> most;
        auto first = lower_bound(prices.begin(), prices.end(), least);
        auto after = upper_bound(prices.begin(), prices.end(), most);
        cout << after - first << '\n';
    }
}
