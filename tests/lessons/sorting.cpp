void check() {
    vector<Jumper> jumpers = {{180, 2, 1}, {185, 3, 2}, {180, 0, 3}, {175, 1, 4}};
    rank_jumpers(jumpers);
    vector<array<int, 3>> ranked;
    for (Jumper jumper : jumpers) {
        ranked.push_back({jumper.number, jumper.height, jumper.misses});
    }
    assert((ranked == vector<array<int, 3>>{{2, 185, 3}, {3, 180, 0}, {1, 180, 2}, {4, 175, 1}}));
    assert((count_rolls({3, 6, 3, 1, 3, 6}) == vector<int>{0, 1, 0, 3, 0, 0, 2}));
    assert((repeated({900, 7, 900, 40, 7, 900}) == vector<int>{7, 900}));

    mt19937 rng(1);
    for (int round = 0; round < 200; round++) {
        vector<int> rolls(rng() % 10);
        jumpers.clear();
        for (int& roll : rolls) {
            roll = 1 + rng() % 6;
            jumpers.push_back({roll, int(rng() % 3), 0});
        }
        vector<int> twice;
        for (int face = 1; face <= 6; face++) {
            int times = count(rolls.begin(), rolls.end(), face);
            assert(count_rolls(rolls)[face] == times);
            if (times > 1) {
                twice.push_back(face);
            }
        }
        assert(repeated(rolls) == twice);
        rank_jumpers(jumpers);
        for (size_t i = 0; i < jumpers.size(); i++) {
            for (size_t j = i; j < jumpers.size(); j++) {
                Jumper a = jumpers[i], b = jumpers[j];
                assert(pair(-a.height, a.misses) <= pair(-b.height, b.misses));
                assert(!goes_before(b, a));
            }
        }
    }
}
