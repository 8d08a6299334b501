#include <bits/stdc++.h>
using namespace std;

int main() {
    freopen("overtakes.in", "r", stdin);
    freopen("overtakes.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> speeds(n);
    for (int& speed : speeds) {
        cin >> speed;
    }
    vector<int> sorted = speeds;
    sort(sorted.begin(), sorted.end());
    vector<int> tree(n + 1);
    long long overtakes = 0;
    int behind = 0;
    for (int speed : speeds) {
        int rank = lower_bound(sorted.begin(), sorted.end(), speed) - sorted.begin() + 1;
        int not_faster = 0;
        for (int i = rank; i > 0; i -= i & -i) {
            not_faster += tree[i];
        }
        overtakes += behind - not_faster;
        for (int i = rank; i <= n; i += i & -i) {
            tree[i]++;
        }
        behind++;
    }
    cout << overtakes << '\n';
}
