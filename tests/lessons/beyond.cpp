bool searched(int a, int b, const vector<pair<int, int>>& takes) {
    for (auto [x, y] : takes) {
        if (x <= a && y <= b && !searched(a - x, b - y, takes)) {
            return true;
        }
    }
    return false;
}

void check() {
    vector<vector<bool>> wins = winning_table(30, {{1, 0}, {0, 1}, {1, 1}});
    for (int a = 0; a <= 30; a++) {
        for (int b = 0; b <= 30; b++) {
            assert(!wins[a][b] == (a % 2 == 0 && b % 2 == 0));
        }
    }
    vector<pair<int, int>> uneven = {{2, 0}, {0, 3}, {1, 2}};
    wins = winning_table(10, uneven);
    for (int a = 0; a <= 10; a++) {
        for (int b = 0; b <= 10; b++) {
            assert(wins[a][b] == searched(a, b, uneven));
        }
    }
}
