void check() {
    using Numbers = vector<long long>;
    Numbers pages = prefix_sums({3, 1, 4, 1, 5, 9});
    assert((pages == Numbers{0, 3, 4, 8, 9, 14, 23}));
    assert(range_sum(pages, 3, 5) == 10);

    Numbers bus(8);
    add_to_range(bus, 2, 4, 3);
    add_to_range(bus, 4, 5, 2);
    assert((bus == Numbers{0, 0, 3, 0, 2, -3, -2, 0}));
    rebuild(bus);
    assert((bus == Numbers{0, 0, 3, 3, 5, 2, 0, 0}));

    mt19937 rng(1);
    for (int n = 1; n <= 12; n++) {
        Numbers a(n), d(n + 2);
        for (int l = 1; l <= n; l++) {
            for (int r = l; r <= n; r++) {
                long long x = static_cast<long long>(rng()) - 2000000000;
                add_to_range(d, l, r, x);
                for (int i = l; i <= r; i++) {
                    a[i - 1] += x;
                }
                long long sum = accumulate(a.begin() + l - 1, a.begin() + r, 0LL);
                assert(range_sum(prefix_sums(a), l, r) == sum);
            }
        }
        rebuild(d);
        assert(equal(a.begin(), a.end(), d.begin() + 1));
    }
}
