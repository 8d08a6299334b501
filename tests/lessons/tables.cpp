int price(const vector<vector<int>>& toll, const string& moves) {
    int i = 0;
    int j = 0;
    int total = toll[0][0];
    for (char move : moves) {
        (move == 'D' ? i : j)++;
        total += toll.at(i).at(j);
    }
    return total;
}

int brute_edits(const string& a, const string& b) {
    if (a.empty() || b.empty()) {
        return a.size() + b.size();
    }
    return min({brute_edits(a.substr(1), b) + 1, brute_edits(a, b.substr(1)) + 1,
                brute_edits(a.substr(1), b.substr(1)) + (a[0] != b[0])});
}

void check() {
    vector<vector<int>> toll = {{1, 2, 9}, {3, 8, 9}, {1, 1, 2}};
    vector<vector<int>> totals = {{1, 3, 12}, {4, 11, 20}, {5, 6, 8}};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            assert(cheapest(toll)[i + 1][j + 1] == totals[i][j]);
        }
    }
    assert(route(cheapest(toll), 3, 3) == "DDRR");
    assert(price(toll, "RDDR") == 14);
    vector<string> pictured = {"012345", "112345", "221234", "332123", "443212"};
    for (int i = 0; i <= 4; i++) {
        for (int j = 0; j <= 5; j++) {
            assert(edits(string("NERO", i), string("GEROS", j)) == pictured[i][j] - '0');
        }
    }
    mt19937 random(1);
    for (int round = 0; round < 200; round++) {
        int n = random() % 4 + 1;
        int m = random() % 4 + 1;
        toll.assign(n, vector<int>(m));
        for (auto& row : toll) {
            generate(row.begin(), row.end(), [&] { return random() % 5; });
        }
        string moves = string(n - 1, 'D') + string(m - 1, 'R');
        int least = INF;
        do {
            least = min(least, price(toll, moves));
        } while (next_permutation(moves.begin(), moves.end()));
        auto cost = cheapest(toll);
        string found = route(cost, n, m);
        assert(cost[n][m] == least && found.size() == moves.size() && price(toll, found) == least);
        string a(n, ' ');
        string b(m, ' ');
        for (string* word : {&a, &b}) {
            generate(word->begin(), word->end(), [&] { return 'a' + random() % 3; });
        }
        assert(edits(a, b) == brute_edits(a, b));
    }
}
