#include <bits/stdc++.h>
using namespace std;

int rows, cols;
bool is_free[8][8];

int count_ways(int r, int c) {
    if (r == rows) {
        return 1;
    }
    if (c == cols) {
        return count_ways(r + 1, 0);
    }
    if (!is_free[r][c]) {
        return count_ways(r, c + 1);
    }
    int ways = 0;
    for (auto [r2, c2] : {pair(r, c + 1), pair(r + 1, c)}) {
        if (is_free[r2][c2]) {
            is_free[r][c] = is_free[r2][c2] = false;
            ways += count_ways(r, c + 1);
            is_free[r][c] = is_free[r2][c2] = true;
        }
    }
    return ways;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            char cell;
            cin >> cell;
            is_free[r][c] = cell == '.';
        }
    }
    cout << count_ways(0, 0) << "\n";
}
