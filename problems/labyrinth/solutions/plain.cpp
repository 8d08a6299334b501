#include <bits/stdc++.h>
using namespace std;

const string LETTERS = "UDLR";
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows + 2, string(cols + 2, '#'));
    queue<pair<int, int>> waiting;
    pair<int, int> goal;
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            cin >> grid[r][c];
            if (grid[r][c] == 'S') {
                waiting.push({r, c});
            } else if (grid[r][c] == 'E') {
                goal = {r, c};
                grid[r][c] = '.';
            }
        }
    }
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (int d : {0, 1, 2, 3}) {
            int r2 = r + DR[d];
            int c2 = c + DC[d];
            if (grid[r2][c2] == '.') {
                grid[r2][c2] = LETTERS[d];
                waiting.push({r2, c2});
            }
        }
    }
    auto [r, c] = goal;
    if (grid[r][c] == '.') {
        cout << "-1\n";
        return 0;
    }
    string way;
    while (grid[r][c] != 'S') {
        way += grid[r][c];
        int d = LETTERS.find(grid[r][c]);
        r -= DR[d];
        c -= DC[d];
    }
    reverse(way.begin(), way.end());
    cout << way.size() << "\n" << way << "\n";
}
