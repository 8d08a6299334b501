long long brute(int left, const vector<pair<int, int>>& pieces, size_t kind, int most) {
    if (kind == pieces.size()) {
        return left == 0 ? 0 : IMPOSSIBLE;
    }
    auto [length, price] = pieces[kind];
    long long best = IMPOSSIBLE;
    for (int count = 0; count <= most && count * length <= left; count++) {
        long long rest = brute(left - count * length, pieces, kind + 1, most);
        if (rest != IMPOSSIBLE) {
            best = max(best, rest + count * price);
        }
    }
    return best;
}

void check() {
    vector<pair<int, int>> pieces = {{2, 2}, {3, 5}, {4, 7}};
    assert((sell_many(6, pieces) == vector<long long>{0, -1, 2, 5, 7, 7, 10}));
    assert((sell_once(6, pieces) == vector<long long>{0, -1, 2, 5, 7, 7, 9}));
    vector<int> sets = {1, 0, 0, 0, 0, 0, 0};
    vector<int> orders = sets;
    for (int length : {2, 3, 4}) {
        for (int total = length; total <= 6; total++) {
            sets[total] += sets[total - length];
        }
    }
    for (int total = 1; total <= 6; total++) {
        for (int length = 2; length <= min(4, total); length++) {
            orders[total] += orders[total - length];
        }
    }
    assert(sets[6] == 3 && orders[6] == 4);
    mt19937 random(1);
    for (int round = 0; round < 300; round++) {
        for (auto& [length, price] : pieces) {
            length = random() % 6 + 1;
            price = random() % 10;
        }
        int n = random() % 14;
        assert(sell_many(n, pieces)[n] == brute(n, pieces, 0, n));
        assert(sell_once(n, pieces)[n] == brute(n, pieces, 0, 1));
    }
}
