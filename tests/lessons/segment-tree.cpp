void reset() {
    fill(best, best + 200, 0);
    fill(owed, owed + 200, 0);
}

void check() {
    vector<int> seats = {3, 1, 4, 1, 5, 9, 2, 6};
    for (int i = 0; i < 8; i++) {
        add(1, 0, 8, i, i + 1, seats[i]);
    }
    assert((vector<long long>(best + 1, best + 8) == vector<long long>{9, 4, 9, 3, 4, 9, 6}));
    assert(equal(seats.begin(), seats.end(), best + 8));
    assert(query(1, 0, 8, 1, 6) == 9);
    add(1, 0, 8, 0, 4, 2);
    assert(best[2] == 6 && owed[2] == 2 && best[4] == 3);
    push(2);
    assert(best[4] == 5 && best[5] == 6);

    reset();
    for (int i = 0; i < 6; i++) {
        add(1, 0, 6, i, i + 1, 1);
    }
    assert(*max_element(best + 16, best + 200) == 0 && best[15] == 1);

    mt19937 random(1);
    for (int n = 1; n <= 33; n++) {
        reset();
        vector<long long> a(n);
        for (int step = 0; step < 200; step++) {
            int l = random() % n;
            int r = l + 1 + random() % (n - l);
            if (random() % 2 == 0) {
                int x = int(random() % 2000000001) - 1000000000;
                add(1, 0, n, l, r, x);
                for (int i = l; i < r; i++) {
                    a[i] += x;
                }
            } else {
                assert(query(1, 0, n, l, r) == *max_element(a.begin() + l, a.begin() + r));
            }
        }
        assert(count(best + 4 * n, best + 200, 0) == 200 - 4 * n);
    }
}
