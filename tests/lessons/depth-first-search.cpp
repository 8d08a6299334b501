vector<vector<int>> lists(int n, const vector<pair<int, int>>& edges) {
    vector<vector<int>> adj(n + 1);
    for (auto [u, v] : edges) {
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    return adj;
}

void check() {
    auto graph = lists(7, {{1, 2}, {2, 3}, {1, 3}, {3, 4}, {5, 6}});
    assert(count_components(graph, 7) == 3);
    vector<bool> seen(8);
    dfs(graph, 1, seen);
    assert((seen == vector<bool>{0, 1, 1, 1, 1, 0, 0, 0}));
    auto tree = lists(6, {{1, 2}, {1, 3}, {3, 4}, {3, 5}, {4, 6}});
    assert(height(tree, 1, 0) == 3 && height(tree, 3, 1) == 2);
    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = 1 + rng() % 8;
        vector<int> label(n + 1), depth(n + 1);
        iota(label.begin(), label.end(), 0);
        vector<pair<int, int>> edges, branches;
        for (int v = 2; v <= n; v++) {
            int a = 1 + rng() % n;
            int b = 1 + rng() % n;
            edges.push_back({a, b});
            replace(label.begin(), label.end(), int(label[a]), int(label[b]));
            int parent = 1 + rng() % (v - 1);
            branches.push_back({parent, v});
            depth[v] = depth[parent] + 1;
        }
        int components = set<int>(label.begin() + 1, label.end()).size();
        assert(count_components(lists(n, edges), n) == components);
        assert(height(lists(n, branches), 1, 0) == *max_element(depth.begin(), depth.end()));
    }
}
