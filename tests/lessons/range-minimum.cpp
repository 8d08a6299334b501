void check() {
    vector<int> prices = {5, 2, 7, 4, 6, 3, 8};
    Offers offers;
    for (int day = 0; day <= 4; day++) {
        offers.add(day, prices[day]);
    }
    assert((offers.useful == deque<pair<int, int>>{{1, 2}, {3, 4}, {4, 6}}));
    Offers later = offers;
    later.add(5, 3);
    assert((later.useful == deque<pair<int, int>>{{1, 2}, {5, 3}}));
    assert(offers.cheapest_since(1) == 2 && offers.cheapest_since(2) == 4);
    assert((build(prices) == vector<vector<int>>{prices, {2, 2, 4, 4, 3, 3}, {2, 2, 3, 3}}));
    assert(minimum(build(prices), 2, 6) == 3);
    assert(build(vector<int>(8)).size() == 4);

    mt19937 random(1);
    for (int n = 1; n <= 40; n++) {
        vector<int> a(n);
        for (int& value : a) {
            value = random() % 12;
        }
        auto table = build(a);
        Offers moving;
        int since = 0;
        for (int r = 0; r < n; r++) {
            moving.add(r, a[r]);
            since = min<int>(r, since + random() % 4 / 3 * 3);
            assert(moving.cheapest_since(since) == *min_element(&a[since], &a[r] + 1));
            for (int l = 0; l <= r; l++) {
                assert(minimum(table, l, r) == *min_element(&a[l], &a[r] + 1));
            }
        }
    }
}
