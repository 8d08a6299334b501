void check() {
    vector<vector<int>> takes = {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {1, 2, 3}, {1, 2, 4, 8}};
    vector<vector<int>> g(3);
    for (int n = 0; n <= 10; n++) {
        g[0].push_back(n);
        g[1].push_back(n % 4);
        g[2].push_back(n % 3);
    }
    assert(g[0][6] == 6 && g[1][7] == 3 && g[2][10] == 1);
    assert(winning_take(6, takes[0], g[0], 4) == 6 - 2);
    assert(winning_take(7, takes[1], g[1], 4) == 0);
    assert(winning_take(10, takes[2], g[2], 4) == 0);
    // From the piles 4 and 1, this move raises a value from 0 to 1.
    assert(winning_take(4, takes[1], g[1], 1) == 3);

    map<vector<int>, bool> wins;
    for (int code = 0; code < 11 * 11 * 11; code++) {
        vector<int> piles = {code % 11, code / 11 % 11, code / 121};
        int s = g[0][piles[0]] ^ g[1][piles[1]] ^ g[2][piles[2]];
        for (int i = 0; i < 3; i++) {
            int first = 0;
            for (int take : takes[i]) {
                vector<int> after = piles;
                after[i] -= take;
                if (first == 0 && after[i] >= 0 && !wins.at(after)) {
                    first = take;
                }
            }
            assert(winning_take(piles[i], takes[i], g[i], s) == first);
            wins[piles] = wins[piles] || first > 0;
        }
    }
}
