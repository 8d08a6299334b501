vector<vector<int>> lists(int n, const vector<pair<int, int>>& edges) {
    vector<vector<int>> adj(n + 1);
    for (auto [u, v] : edges) {
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    return adj;
}

void check() {
    vector<int> parent;
    auto islands = lists(7, {{1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 5}, {4, 5}, {5, 6}});
    assert((bfs(islands, 1, parent) == vector<int>{-1, 0, 1, 1, 2, 2, 3, -1}));
    assert((parent == vector<int>{0, 0, 1, 1, 2, 3, 5, 0}));
    assert((path_to(6, parent) == vector<int>{1, 3, 5, 6}));
    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = 1 + rng() % 8;
        vector<pair<int, int>> edges(rng() % 12);
        for (auto& [u, v] : edges) {
            u = 1 + rng() % n;
            v = 1 + rng() % n;
        }
        vector<int> best(n + 1, n);
        best[1] = 0;
        for (int pass = 0; pass < n; pass++) {
            for (auto [u, v] : edges) {
                best[u] = min(best[u], best[v] + 1);
                best[v] = min(best[v], best[u] + 1);
            }
        }
        replace(best.begin(), best.end(), n, -1);
        auto adj = lists(n, edges);
        assert(bfs(adj, 1, parent) == best);
        for (int goal = 1; goal <= n; goal++) {
            if (best[goal] == -1) {
                continue;
            }
            vector<int> path = path_to(goal, parent);
            assert((int)path.size() == best[goal] + 1 && path[0] == 1 && path.back() == goal);
            for (int i = 0; i < best[goal]; i++) {
                assert(count(adj[path[i]].begin(), adj[path[i]].end(), path[i + 1]) > 0);
            }
        }
    }
}
