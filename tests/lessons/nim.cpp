void check() {
    assert(nim_sum({3, 5, 7}) == 1 && nim_sum({7, 11, 13, 15}) == 14);
    assert(has_winning_move(3, 1) && has_winning_move(5, 1) && has_winning_move(7, 1));
    assert(!has_winning_move(7, 14));
    assert(has_winning_move(11, 14) && has_winning_move(13, 14) && has_winning_move(15, 14));
    map<vector<long long>, bool> wins;
    for (int code = 0; code < 8 * 8 * 8; code++) {
        vector<long long> piles = {code % 8, code / 8 % 8, code / 64};
        long long s = nim_sum(piles);
        for (int i = 0; i < 3; i++) {
            bool found = false;
            vector<long long> after = piles;
            for (after[i] = 0; after[i] < piles[i]; after[i]++) {
                assert(!wins.at(after) == (after[i] == (piles[i] ^ s)));
                found = found || !wins.at(after);
            }
            assert(has_winning_move(piles[i], s) == found);
            wins[piles] = wins[piles] || found;
        }
        assert(wins[piles] == (s != 0));
    }
}
