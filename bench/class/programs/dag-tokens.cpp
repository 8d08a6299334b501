#include <bits/stdc++.h>
using namespace std;

int grundy(int vertex, const vector<vector<int>>& edges, vector<int>& known) {
    if (known[vertex] < 0) {
        set<int> reached;
        for (int target : edges[vertex]) {
            reached.insert(grundy(target, edges, known));
        }
        known[vertex] = 0;
        while (reached.count(known[vertex]) > 0) {
            known[vertex]++;
        }
    }
    return known[vertex];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int vertices = 0;
    int count = 0;
    cin >> vertices >> count;
    vector<vector<int>> edges(vertices + 1);
    while (count--) {
        int source = 0;
        int target = 0;
        cin >> source >> target;
        edges[source].push_back(target);
    }
    vector<int> known(vertices + 1, -1);
    int games = 0;
    cin >> games;
    while (games--) {
        int tokens = 0;
        int sum = 0;
        cin >> tokens;
        while (tokens--) {
            int vertex = 0;
            cin >> vertex;
            sum ^= grundy(vertex, edges, known);
        }
        cout << sum << '\n';
    }
}
