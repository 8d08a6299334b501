using Graph = vector<vector<int>>;

bool goesForwards(const Graph& edges, const vector<int>& order) {
    for (size_t i = 0; i < order.size(); i++) {
        for (int to : edges[order[i]]) {
            if (find(order.begin() + i + 1, order.end(), to) == order.end()) {
                return false;
            }
        }
    }
    return true;
}

void walk(const Graph& edges, int v, vector<long long>& ways) {
    ways[v]++;
    for (int to : edges[v]) {
        walk(edges, to, ways);
    }
}

void check() {
    Graph levels = {{}, {}, {5, 1}, {5}, {2, 5}, {1}};
    vector<int> waiting(6);
    for (auto& ends : levels) {
        for (int to : ends) {
            waiting[to]++;
        }
    }
    assert((waiting == vector<int>{0, 2, 1, 0, 0, 3}));
    assert((topologicalOrder(5, levels) == vector<int>{3, 4, 2, 5, 1}));
    assert(goesForwards(levels, {4, 2, 3, 5, 1}));
    assert((countPaths(5, levels, 4) == vector<long long>{0, 3, 1, 0, 1, 2}));

    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = 1 + rng() % 5;
        Graph edges(n + 1);
        for (int m = rng() % 7; m > 0; m--) {
            int from = 1 + rng() % n;
            edges[from].push_back(1 + rng() % n);
        }
        vector<int> tried(n);
        iota(tried.begin(), tried.end(), 1);
        bool exists = false;
        do {
            exists |= goesForwards(edges, tried);
        } while (next_permutation(tried.begin(), tried.end()));
        vector<int> order = topologicalOrder(n, edges);
        assert(exists == ((int)order.size() == n));
        if (exists) {
            assert(goesForwards(edges, order));
            vector<long long> ways(n + 1);
            walk(edges, 1, ways);
            assert(countPaths(n, edges, 1) == ways);
        }
    }
}
