#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> value;

long long best(int i, long long first, long long second) {
    if (i == n) {
        return abs(first - second);
    }
    return min(best(i + 1, first + value[i], second), best(i + 1, first, second + value[i]));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    value.resize(n);
    for (int& v : value) {
        cin >> v;
    }
    cout << best(0, 0, 0) << "\n";
}
