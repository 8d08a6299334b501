long long brute(int length, const vector<int>& slabs) {
    long long total = length == 0;
    for (int slab : slabs) {
        if (slab <= length) {
            total += brute(length - slab, slabs);
        }
    }
    return total;
}

void check() {
    vector<int> pictured = {1, 0, 1, 1, 1, 2, 2, 3, 4};
    for (int n = 0; n <= 8; n++) {
        assert(pavings(n, {2, 3}) == pictured[n]);
    }
    for (const vector<int>& slabs : vector<vector<int>>{{2, 3}, {2, 4}, {1}, {5, 1, 2}}) {
        for (int n = 0; n <= 20; n++) {
            vector<int> memo(n + 1, -1);
            assert(pavings(n, slabs) == brute(n, slabs));
            assert(remembered(n, slabs, memo) == brute(n, slabs));
        }
    }
    vector<__int128> exact = {1, 0, 1};
    for (int n = 3; n <= 200; n++) {
        exact.push_back(exact[n - 2] + exact[n - 3]);
    }
    assert(exact[100] > 100000000000LL);
    assert(exact[200] > LLONG_MAX);
    assert(pavings(200, {2, 3}) == exact[200] % MOD);
    vector<int> memo(1002, -1);
    assert(remembered(1001, {2, 4}, memo) == 0);
}
