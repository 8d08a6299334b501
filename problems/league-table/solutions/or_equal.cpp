// Wrong: the comparator is true for equal teams, so sort runs out of the array.
#include <bits/stdc++.h>
using namespace std;

struct Team {
    int points, difference, scored, index;
};

bool is_ahead(const Team& a, const Team& b) {
    if (a.points != b.points) {
        return a.points > b.points;
    }
    if (a.difference != b.difference) {
        return a.difference > b.difference;
    }
    return a.scored >= b.scored;
}

int main() {
    freopen("league.in", "r", stdin);
    freopen("league.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Team> teams;
    for (int i = 0; i < n; i++) {
        int points, scored, conceded;
        cin >> points >> scored >> conceded;
        teams.push_back({points, scored - conceded, scored, i});
    }
    sort(teams.begin(), teams.end(), is_ahead);
    vector<int> places(n, 1);
    int current = 1;
    for (int i = 1; i < n; i++) {
        const Team &a = teams[i - 1], &b = teams[i];
        if (a.points != b.points || a.difference != b.difference || a.scored != b.scored) {
            current = i + 1;
        }
        places[teams[i].index] = current;
    }
    for (int place : places) {
        cout << place << '\n';
    }
}
