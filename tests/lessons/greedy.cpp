int try_everything(vector<int> children, const vector<int>& jackets) {
    if (children.empty()) {
        return 0;
    }
    int child = children.back();
    children.pop_back();
    int best = try_everything(children, jackets);
    for (size_t i = 0; i < jackets.size(); i++) {
        if (jackets[i] >= child) {
            vector<int> rest = jackets;
            rest.erase(rest.begin() + i);
            best = max(best, 1 + try_everything(children, rest));
        }
    }
    return best;
}

int fewest_coins(int amount) {
    int best = amount;
    for (int coin : {3, 4}) {
        if (coin <= amount) {
            best = min(best, 1 + fewest_coins(amount - coin));
        }
    }
    return best;
}

void check() {
    vector<int> children = {5, 2, 8, 4};
    assert(most_dressed(children, {6, 1, 4, 3}) == 3);
    assert(most_dressed(children, {1}) == 0);
    assert(most_dressed({2, 4, 5}, {3, 4, 6}) == 3);

    vector<int> paid;
    int left = 6;
    for (int coin : {4, 3, 1}) {
        for (; coin <= left; left -= coin) {
            paid.push_back(coin);
        }
    }
    assert((paid == vector<int>{4, 1, 1}));
    assert(fewest_coins(6) == 2);

    mt19937 rng(1);
    auto sizes = [&] {
        vector<int> drawn(rng() % 6);
        for (int& size : drawn) {
            size = 1 + rng() % 6;
        }
        return drawn;
    };
    for (int round = 0; round < 300; round++) {
        children = sizes();
        vector<int> jackets = sizes();
        assert(most_dressed(children, jackets) == try_everything(children, jackets));
    }
}
