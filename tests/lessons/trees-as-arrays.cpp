void load(const vector<int>& bosses) {
    int n = bosses.size();
    fill(neighbours, neighbours + n + 1, vector<int>());
    for (int v = 2; v <= n; v++) {
        neighbours[v].push_back(bosses[v - 1]);
        neighbours[bosses[v - 1]].push_back(v);
    }
    visited = 0;
    tour(1);
    prepare(n);
}

void check() {
    load({0, 1, 1, 2, 2, 3, 5});
    vector<int> order = {1, 2, 4, 5, 7, 3, 6};
    vector<int> ends = {7, 5, 3, 5, 5, 7, 7};
    for (int i = 0; i < 7; i++) {
        assert(first[order[i]] == i + 1 && last[order[i]] == ends[i]);
    }
    assert((vector<int>(up[0] + 1, up[0] + 8) == vector<int>{0, 1, 1, 2, 2, 3, 5}));
    assert((vector<int>(up[1] + 1, up[1] + 8) == vector<int>{0, 0, 0, 1, 1, 1, 2}));
    assert(climb(7, 1) == 5 && climb(5, 2) == 1 && climb(7, 3) == 1);
    int below = 7;
    for (int j = LEVELS - 1; j >= 0; j--) {
        if (up[j][below] != 0 && !is_in_subtree(4, up[j][below])) {
            below = up[j][below];
        }
    }
    assert(parent[below] == 2);
    assert(__lg(100000) + 1 == LEVELS);

    mt19937 random(1);
    for (int n = 1; n <= 40; n++) {
        vector<int> bosses = {0};
        for (int v = 2; v <= n; v++) {
            bosses.push_back(v - 1 - random() % min(v - 1, 4));
        }
        load(bosses);
        for (int u = 1; u <= n; u++) {
            set<int> above;
            for (int v = u; v != 0; v = bosses[v - 1]) {
                assert(climb(u, above.size()) == v);
                above.insert(v);
            }
            assert(depth[u] + 1 == (int)above.size() && climb(u, above.size()) == 0);
            for (int v = 1; v <= n; v++) {
                assert(is_in_subtree(u, v) == (above.count(v) == 1));
            }
        }
    }
}
