void check() {
    using Pairs = vector<pair<int, int>>;
    assert((match_brackets("(()())") == Pairs{{2, 3}, {4, 5}, {1, 6}}));
    assert((days_until_cheaper({4, 6, 7, 5, 2, 3}) == vector<int>{4, 2, 1, 1, 0, 0}));
    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = rng() % 9;
        vector<int> price(n), wait(n);
        string s;
        for (int& p : price) {
            p = rng() % 4;
            s += "()"[rng() % 2];
        }
        Pairs pairs;
        for (int i = 0; i < n; i++) {
            for (int j = n - 1; j > i; j--) {
                if (price[j] < price[i]) {
                    wait[i] = j - i;
                }
            }
            int depth = 0;
            for (int j = i; j >= 0 && s[i] == ')'; j--) {
                depth += s[j] == ')' ? 1 : -1;
                if (depth == 0) {
                    pairs.push_back({j + 1, i + 1});
                    break;
                }
            }
        }
        assert(days_until_cheaper(price) == wait);
        assert(match_brackets(s) == pairs);
    }
}
