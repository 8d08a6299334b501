#include <bits/stdc++.h>
using namespace std;

int mex(const set<int>& values) {
    int missing = 0;
    while (values.count(missing)) {
        missing++;
    }
    return missing;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> predecessors(n + 1);
    vector<int> waiting_for(n + 1);
    for (int i = 0; i < m; i++) {
        int from, to;
        cin >> from >> to;
        predecessors[to].push_back(from);
        waiting_for[from]++;
    }
    queue<int> ready;
    for (int vertex = 1; vertex <= n; vertex++) {
        if (waiting_for[vertex] == 0) {
            ready.push(vertex);
        }
    }
    vector<set<int>> reached(n + 1);
    vector<int> grundy(n + 1);
    while (!ready.empty()) {
        int vertex = ready.front();
        ready.pop();
        grundy[vertex] = mex(reached[vertex]);
        for (int from : predecessors[vertex]) {
            reached[from].insert(grundy[vertex]);
            waiting_for[from]--;
            if (waiting_for[from] == 0) {
                ready.push(from);
            }
        }
    }
    int t;
    cin >> t;
    while (t--) {
        int k;
        cin >> k;
        int nim_sum = 0;
        while (k--) {
            int token;
            cin >> token;
            nim_sum ^= grundy[token];
        }
        cout << nim_sum << '\n';
    }
}
