bool searched(const vector<long long>& coins, map<vector<long long>, bool>& known) {
    if (known.count(coins)) {
        return known[coins];
    }
    for (size_t step = 1; step < coins.size(); step++) {
        vector<long long> after = coins;
        while (after[step] > 0) {
            after[step]--;
            after[step - 1]++;
            if (!searched(after, known)) {
                return known[coins] = true;
            }
        }
    }
    return known[coins] = false;
}

void check() {
    assert(staircase_value({2, 3, 1, 4, 5}) == 7);
    assert(staircase_value({2, 4, 0, 4, 5}) == 0 && staircase_value({2, 3, 2, 3, 5}) == 0);
    map<vector<long long>, bool> known;
    for (int code = 0; code < 4 * 4 * 4 * 4; code++) {
        vector<long long> coins = {1, code % 4, code / 4 % 4, code / 16 % 4, code / 64};
        assert((staircase_value(coins) != 0) == searched(coins, known));
        coins.pop_back();
        assert((staircase_value(coins) != 0) == searched(coins, known));
    }
}
