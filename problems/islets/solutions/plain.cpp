#include <bits/stdc++.h>
using namespace std;

vector<string> grid;

int sink(int r, int c) {
    if (grid[r][c] == '.') {
        return 0;
    }
    grid[r][c] = '.';
    return 1 + sink(r - 1, c) + sink(r + 1, c) + sink(r, c - 1) + sink(r, c + 1);
}

int main() {
    freopen("islets.in", "r", stdin);
    freopen("islets.out", "w", stdout);
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    grid.assign(rows + 2, string(cols + 2, '.'));
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            cin >> grid[r][c];
        }
    }
    int islets = 0;
    int largest = 0;
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            if (grid[r][c] == '#') {
                islets++;
                largest = max(largest, sink(r, c));
            }
        }
    }
    cout << islets << " " << largest << "\n";
}
