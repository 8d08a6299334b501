void check() {
    map<vector<int>, bool> known;
    assert(wins({7, 9, 13}, known) && !wins({7, 6, 13}, known));
    assert(!wins({3, 3}, known) && !wins({1}, known) && !wins({5}, known));
    vector<int> g = {0, 0, 1, 1, 2};
    for (int code = 0; code < 10 * 10 * 10; code++) {
        int a = code % 10;
        int b = code / 10 % 10;
        int c = code / 100;
        assert(wins({a, b, c}, known) == ((g[a % 5] ^ g[b % 5] ^ g[c % 5]) != 0));
    }
}
