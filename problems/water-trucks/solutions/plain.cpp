#include <bits/stdc++.h>
using namespace std;

int trucks_needed(const vector<int>& needs, long long tank) {
    int trucks = 1;
    long long load = 0;
    for (int need : needs) {
        if (load + need > tank) {
            trucks++;
            load = 0;
        }
        load += need;
    }
    return trucks;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<int> needs(n);
    for (int& need : needs) {
        cin >> need;
    }
    long long low = *max_element(needs.begin(), needs.end());
    long long high = accumulate(needs.begin(), needs.end(), 0LL);
    while (low < high) {
        long long middle = (low + high) / 2;
        if (trucks_needed(needs, middle) <= k) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    cout << low << '\n';
}
