void check() {
    vector<pair<int, int>> first = {{0, 0}, {1, 2}, {3, 5}, {4, 7}, {6, 10}, {8, 13}};
    assert(losing_pairs(6) == first);
    vector<pair<int, int>> pairs = losing_pairs(1000);
    double phi = (1 + sqrt(5.0)) / 2;
    for (int d = 0; d < 1000; d++) {
        assert(pairs[d] == make_pair(int(d * phi), int(d * phi * phi)));
    }
    set<pair<int, int>> losing;
    for (int a = 0; a <= 40; a++) {
        for (int b = 0; b <= 40; b++) {
            bool wins = false;
            for (auto [x, y] : losing) {
                wins = wins || (x <= a && y <= b && (x == a || y == b || a - x == b - y));
            }
            if (!wins) {
                losing.insert({a, b});
            }
            assert(!wins == (pairs[abs(a - b)].first == min(a, b)));
        }
    }
}
