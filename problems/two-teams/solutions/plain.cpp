#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> rivals;
vector<int> team;
bool possible = true;

void place(int child, int side) {
    team[child] = side;
    for (int rival : rivals[child]) {
        if (team[rival] == 0) {
            place(rival, 3 - side);
        } else if (team[rival] == side) {
            possible = false;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    rivals.resize(n + 1);
    team.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        rivals[u].push_back(v);
        rivals[v].push_back(u);
    }
    for (int child = 1; child <= n; child++) {
        if (team[child] == 0) {
            place(child, 1);
        }
    }
    if (!possible) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int child = 1; child <= n; child++) {
        cout << team[child] << (child == n ? "\n" : " ");
    }
}
