void check() {
    assert(kayles_table(12) == vector<int>({0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4}));
    vector<int> g = kayles_table(167);
    assert(proves_period(g, 12, 71, 2) && !proves_period(g, 12, 70, 2));

    vector<int> dawson(175, 0);
    for (int n = 1; n <= 174; n++) {
        set<int> reached;
        for (int i = 0; i < n; i++) {
            reached.insert(dawson[max(i - 1, 0)] ^ dawson[max(n - i - 2, 0)]);
        }
        while (reached.count(dawson[n])) {
            dawson[n]++;
        }
    }
    assert(proves_period(dawson, 34, 52, 3) && !proves_period(dawson, 34, 51, 3));

    // Each bit is a standing pin, so this search never splits a row.
    vector<int> whole(1 << 12, 0);
    for (int pins = 1; pins < 1 << 12; pins++) {
        set<int> reached;
        for (int i = 0; i < 12; i++) {
            for (int hit : {1 << i, 3 << i}) {
                if ((pins & hit) == hit) {
                    reached.insert(whole[pins ^ hit]);
                }
            }
        }
        while (reached.count(whole[pins])) {
            whole[pins]++;
        }
    }
    for (int n = 0; n <= 12; n++) {
        assert(g[n] == whole[(1 << n) - 1]);
    }
}
