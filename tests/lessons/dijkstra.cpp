void check() {
    Graph trails(6);
    vector<array<int, 3>> listed = {{1, 2, 4}, {1, 3, 1}, {3, 2, 2},
                                    {2, 4, 5}, {3, 4, 8}, {4, 5, 3}};
    for (auto [a, b, hours] : listed) {
        trails[a].push_back({b, hours});
        trails[b].push_back({a, hours});
    }
    // A row of the table is what the edges of the vertices taken so far give.
    vector<pair<int, vector<long long>>> table = {{1, {INF, 0, 4, 1, INF, INF}},
                                                  {3, {INF, 0, 3, 1, 9, INF}},
                                                  {2, {INF, 0, 3, 1, 8, INF}},
                                                  {4, {INF, 0, 3, 1, 8, 11}},
                                                  {5, {INF, 0, 3, 1, 8, 11}}};
    Graph taken(6);
    for (auto& [v, row] : table) {
        taken[v] = trails[v];
        assert(dijkstra(taken, 1) == row);
    }

    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = 1 + rng() % 7;
        Graph edges(n);
        for (int m = rng() % 15; m > 0; m--) {
            int from = rng() % n;
            int to = rng() % n;
            edges[from].push_back({to, rng() % 11 * 100000000});
        }
        vector<long long> best(n, INF);
        best[0] = 0;
        for (int pass = 0; pass < n; pass++) {
            for (int v = 0; v < n; v++) {
                for (auto [to, weight] : edges[v]) {
                    best[to] = min(best[to], best[v] + weight);
                }
            }
        }
        assert(dijkstra(edges, 0) == best);
    }
}
