void check() {
    vector<int> buses = {2, 5, 8, 8, 13, 21, 30};
    assert(first_at_least(buses, 10) == 4);
    assert(first_at_least(buses, 31) == 7);
    assert(first_at_least(buses, 8) == 2);
    assert(upper_bound(buses.begin(), buses.end(), 8) - buses.begin() == 4);
    assert((1 << 19) < 1000001 && 1000001 <= (1 << 20));

    assert(least_time({2, 3}, 5) == 6);
    vector<int> baked = {0, 0, 1, 2, 3, 3, 5, 5, 6, 7, 8};
    for (int t = 0; t <= 10; t++) {
        assert(baked[t] == t / 2 + t / 3);
        assert((baked[t] >= 5) == (t >= 6));
    }
    vector<int> many(101, 1);
    many[0] = 1000000000;
    assert(least_time(many, 1000000000) == 10000000);

    mt19937 rng(1);
    for (int round = 0; round < 300; round++) {
        vector<int> a(1 + round % 8);
        for (int& value : a) {
            value = 1 + rng() % 9;
        }
        int trays = 1 + rng() % 20;
        int time = 0;
        for (int ready = 0; ready < trays;) {
            time++;
            for (int minutes : a) {
                ready += time % minutes == 0;
            }
        }
        assert(least_time(a, trays) == time);

        sort(a.begin(), a.end());
        for (int x = 0; x <= 10; x++) {
            int below = count_if(a.begin(), a.end(), [&](int value) { return value < x; });
            assert(first_at_least(a, x) == below);
        }
    }
}
