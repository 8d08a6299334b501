#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> votes(m + 1);
    for (int i = 0; i < n; i++) {
        int choice;
        cin >> choice;
        votes[choice]++;
    }
    int most = *max_element(votes.begin() + 1, votes.end());
    cout << most << '\n';
    for (int place = 1; place <= m; place++) {
        if (votes[place] == most) {
            cout << place << ' ';
        }
    }
    cout << '\n';
}
