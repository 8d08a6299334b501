void check() {
    vector<int> values = {3, 1, 4, 1, 5, 9, 2, 6};
    vector<int> lengths = {1, 2, 1, 4, 1, 2, 1, 8};
    Fenwick example(8);
    for (int i = 1; i <= 8; i++) {
        example.add(i, values[i - 1]);
        assert((i & -i) == lengths[i - 1]);
    }
    assert((example.tree == vector<long long>{0, 3, 4, 4, 9, 5, 14, 2, 31}));
    assert(example.prefix(7) == 25);
    Fenwick one(8);
    one.add(3, 1);
    assert((one.tree == vector<long long>{0, 0, 0, 1, 1, 0, 0, 0, 1}));
    assert((ranks({700, 20, 90000, 20, 350}) == vector<int>{3, 1, 4, 1, 2}));

    mt19937 random(1);
    for (int n = 1; n <= 33; n++) {
        Fenwick sums(n), differences(n);
        vector<long long> points(n + 1), ranges(n + 1);
        vector<int> scores;
        for (int step = 0; step < 30; step++) {
            int l = random() % n + 1;
            int r = l + random() % (n - l + 1);
            int x = int(random() % 2000000001) - 1000000000;
            sums.add(l, x);
            points[l] += x;
            differences.add(l, x);
            differences.add(r + 1, -x);
            for (int i = l; i <= r; i++) {
                ranges[i] += x;
            }
            for (int i = 1; i <= n; i++) {
                assert(sums.prefix(i) == accumulate(&points[0], &points[i] + 1, 0LL));
                assert(differences.prefix(i) == ranges[i]);
            }
            scores.push_back(100 * r);
        }
        set<int> different(scores.begin(), scores.end());
        vector<int> ranked = ranks(scores);
        for (size_t i = 0; i < scores.size(); i++) {
            assert(ranked[i] == distance(different.begin(), different.upper_bound(scores[i])));
        }
    }
}
