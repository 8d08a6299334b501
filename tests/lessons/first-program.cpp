string printed_for(const string& text) {
    istringstream input(text);
    ostringstream output;
    auto* old_input = cin.rdbuf(input.rdbuf());
    auto* old_output = cout.rdbuf(output.rdbuf());
    solve();
    cin.rdbuf(old_input);
    cout.rdbuf(old_output);
    return output.str();
}

// use_files() and speed_up() are only compiled: they would change the other lessons' streams.
void check() {
    assert(printed_for("3\n3 6\n5 4\n2 9\n") == "20\n");
    assert(printed_for("1\n3 6\n") == "18\n");
    assert(printed_for("1\n2 9\n") == "18\n");
    assert(printed_for("1\n50000 50000\n") == "2500000000\n");
    assert(printed_for("1\n1000000000 1000000000\n") == "1000000000000000000\n");
    assert(INT_MAX / 1000000000 == 2 && INT_MAX < 2500000000LL);
    assert(LLONG_MAX / 1000000000000000000LL == 9);
    assert(lround(1e5 * log2(1e5) / 1e6) == 2);
    assert(7 / 2 == 3 && 7 % 2 == 1);

    mt19937 rng(1);
    for (int round = 0; round < 200; round++) {
        int n = 1 + rng() % 5;
        string text = to_string(n);
        set<int> areas;
        for (int i = 0; i < n; i++) {
            int width = 1 + rng() % 9;
            int length = 1 + rng() % 9;
            text += "\n" + to_string(width) + " " + to_string(length);
            areas.insert(width * length);
        }
        assert(printed_for(text) == to_string(*areas.rbegin()) + "\n");
    }
}
