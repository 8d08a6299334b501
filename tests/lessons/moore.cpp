void check() {
    assert(is_balanced({3, 5, 6, 7}, 2) && !is_balanced({3, 5, 6, 7}, 1));
    assert(!is_balanced({4, 5, 6, 6}, 2) && is_balanced({2, 4, 6, 6}, 2));
    assert(!is_balanced({1LL << 62}, 2));
    for (int m = 1; m <= 4; m++) {
        vector<vector<long long>> losing;
        for (int code = 0; code < 6 * 6 * 6 * 6; code++) {
            vector<long long> piles = {code % 6, code / 6 % 6, code / 36 % 6, code / 216};
            bool wins = false;
            for (const vector<long long>& after : losing) {
                int changed = 0;
                bool grows = false;
                for (int i = 0; i < 4; i++) {
                    changed += after[i] != piles[i];
                    grows = grows || after[i] > piles[i];
                }
                wins = wins || (!grows && changed <= m);
            }
            if (!wins) {
                losing.push_back(piles);
            }
            assert(is_balanced(piles, m) == !wins);
        }
    }
}
