// A pile has value v exactly when it loses beside a Nim pile of v stones.
bool wins_beside(int n, int nim_pile, const vector<int>& takes) {
    for (int left = 0; left < nim_pile; left++) {
        if (!wins_beside(n, left, takes)) {
            return true;
        }
    }
    return any_of(takes.begin(), takes.end(),
                  [&](int take) { return take <= n && !wins_beside(n - take, nim_pile, takes); });
}

void check() {
    assert(grundy_table(10, {1, 3, 4}) == vector<int>({0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1}));
    vector<int> first = grundy_table(107, {1, 3, 4});
    vector<int> bachet = grundy_table(100, {1, 2, 3});
    vector<int> powers = grundy_table(100, {1, 2, 4, 8, 16, 32, 64});
    assert(first[100] == 0);
    for (int n = 0; n <= 100; n++) {
        assert(first[n + 7] == first[n] && bachet[n] == n % 4 && powers[n] == n % 3);
    }
    for (const vector<int>& takes : vector<vector<int>>{{1, 3, 4}, {2, 5}, {2, 4, 7}}) {
        vector<int> g = grundy_table(12, takes);
        for (int n = 0; n <= 12; n++) {
            assert(!wins_beside(n, g[n], takes));
        }
    }
}
