void relabel(vector<int>& label, int a, int b) {
    int from = label[a], to = label[b];
    replace(label.begin(), label.end(), from, to);
}

long long lightestOfAll(int n, const vector<array<int, 3>>& edges) {
    long long best = LLONG_MAX;
    for (int chosen = 0; chosen < 1 << edges.size(); chosen++) {
        vector<int> label(n + 1);
        iota(label.begin(), label.end(), 0);
        long long total = 0;
        for (size_t i = 0; i < edges.size(); i++) {
            if (chosen >> i & 1) {
                total += edges[i][0];
                relabel(label, edges[i][1], edges[i][2]);
            }
        }
        if (count(label.begin(), label.end(), label[1]) == n) {
            best = min(best, total);
        }
    }
    return best;
}

void check() {
    Groups teams(5);
    assert(unite(teams, 1, 2) && unite(teams, 3, 4) && unite(teams, 2, 4));
    assert((teams.parent == vector<int>{0, 1, 1, 1, 3, 5}));
    assert(teams.root(4) == 1 && teams.parent[4] == 1);
    assert(kruskal(5, {{1, 1, 2}, {2, 3, 4}, {3, 2, 3}, {4, 1, 3}, {5, 4, 5}, {6, 3, 5}}) == 11);

    mt19937 rng(1);
    for (int round = 0; round < 300; round++) {
        int n = 1 + rng() % 6;
        Groups groups(n);
        vector<int> label = groups.parent;
        vector<array<int, 3>> edges;
        for (int m = rng() % 10; m > 0; m--) {
            int a = 1 + rng() % n;
            int b = 1 + rng() % n;
            edges.push_back({int(rng() % 6), a, b});
            assert(unite(groups, a, b) == (label[a] != label[b]));
            relabel(label, a, b);
            assert(groups.size[groups.root(a)] == count(label.begin(), label.end(), label[a]));
        }
        long long best = lightestOfAll(n, edges);
        assert(best == LLONG_MAX || kruskal(n, edges) == best);
    }
}
