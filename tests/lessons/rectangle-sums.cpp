void check() {
    Table olives = corner_sums({{1, 2, 3}, {4, 5, 1}, {2, 2, 3}});
    assert((olives == Table{{0, 0, 0, 0}, {0, 1, 3, 6}, {0, 5, 12, 16}, {0, 7, 16, 23}}));
    assert(rectangle_sum(olives, 2, 2, 3, 3) == 11);
    assert(count_ties("AABABB") == 5);

    mt19937 rng(1);
    for (int round = 0; round < 300; round++) {
        int n = 1 + rng() % 5;
        int m = 1 + rng() % 5;
        int r1 = 1 + rng() % n;
        int c1 = 1 + rng() % m;
        int r2 = r1 + rng() % (n - r1 + 1);
        int c2 = c1 + rng() % (m - c1 + 1);
        Table a(n, vector<long long>(m));
        long long sum = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                a[r - 1][c - 1] = rng();
                if (r1 <= r && r <= r2 && c1 <= c && c <= c2) {
                    sum += a[r - 1][c - 1];
                }
            }
        }
        assert(rectangle_sum(corner_sums(a), r1, c1, r2, c2) == sum);

        string points;
        long long ties = 0;
        for (int r = 1; r <= n + m; r++) {
            points += "AB"[rng() % 2];
            for (int l = 0; l < r; l++) {
                ties += 2 * count(points.begin() + l, points.end(), 'A') == r - l;
            }
        }
        assert(count_ties(points) == ties);
    }
}
