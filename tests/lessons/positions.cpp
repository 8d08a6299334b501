bool searched(int n, const vector<int>& takes) {
    return any_of(takes.begin(), takes.end(),
                  [&](int take) { return take <= n && !searched(n - take, takes); });
}

void check() {
    assert(winning_piles(7, {1, 3, 4}) == vector<bool>({0, 1, 0, 1, 1, 1, 1, 0}));
    assert(winning_piles(10, {1, 2, 3})[10]);
    for (const vector<int>& takes : vector<vector<int>>{{}, {1}, {2, 5}, {4, 1, 3}, {2, 4, 7}}) {
        vector<bool> wins = winning_piles(20, takes);
        for (int n = 0; n <= 20; n++) {
            assert(wins[n] == searched(n, takes));
        }
    }
}
