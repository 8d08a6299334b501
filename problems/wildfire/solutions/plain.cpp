#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows + 2, string(cols + 2, '#'));
    queue<tuple<int, int, int>> waiting;
    int forest = 0;
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            cin >> grid[r][c];
            if (grid[r][c] == 'F') {
                waiting.push({r, c, 0});
            } else if (grid[r][c] == '.') {
                forest++;
            }
        }
    }
    int last = 0;
    while (!waiting.empty()) {
        auto [r, c, minute] = waiting.front();
        waiting.pop();
        last = minute;
        for (auto [r2, c2] : {pair(r - 1, c), pair(r + 1, c), pair(r, c - 1), pair(r, c + 1)}) {
            if (grid[r2][c2] == '.') {
                grid[r2][c2] = 'F';
                forest--;
                waiting.push({r2, c2, minute + 1});
            }
        }
    }
    cout << last << " " << forest << "\n";
}
