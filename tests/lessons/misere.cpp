void check() {
    assert(!wins_misere({1}) && wins_misere({1, 1}) && !wins_misere({1, 1, 1}));
    assert(wins_misere({1, 2}) && wins_misere({1, 1, 5}));
    assert(!wins_misere({2, 2}) && wins_misere({2, 3}) && wins_misere({3, 5, 7}));
    map<vector<long long>, bool> wins;
    for (int code = 0; code < 6 * 6 * 6 * 6; code++) {
        vector<long long> piles = {code % 6, code / 6 % 6, code / 36 % 6, code / 216};
        // With no stone left, the opponent has just taken the last one.
        bool found = code == 0;
        for (int i = 0; i < 4; i++) {
            vector<long long> after = piles;
            for (after[i] = 0; after[i] < piles[i]; after[i]++) {
                found = found || !wins.at(after);
            }
        }
        wins[piles] = found;
        assert(wins_misere(piles) == found);
    }
}
