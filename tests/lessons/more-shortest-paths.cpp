using Table = vector<vector<long long>>;
using Edges = vector<array<int, 3>>;
const long long INF = 1e18;

Table tableOf(int n, const Edges& edges) {
    Table d(n + 1, vector<long long>(n + 1, INF));
    for (int v = 1; v <= n; v++) {
        d[v][v] = 0;
    }
    for (auto [a, b, weight] : edges) {
        d[a][b] = min<long long>(d[a][b], weight);
    }
    return d;
}

vector<long long> distances(int n, const Edges& edges, int start) {
    vector<long long> best(n + 1, INF);
    best[start] = 0;
    for (int pass = 0; pass < n; pass++) {
        for (auto [a, b, weight] : edges) {
            best[b] = min(best[b], best[a] + weight);
        }
    }
    return best;
}

void checkExamples() {
    assert((stepsByParity({{}, {2}, {1, 3, 4}, {2, 4}, {3, 2}}, 1)[2] == array<int, 2>{4, 1}));
    assert((zeroOneBfs({{}, {{2, 1}, {3, 0}}, {{4, 1}}, {{2, 0}}, {}}, 1) ==
            vector<int>{INT_MAX, 0, 0, 0, 1}));
    Table right = tableOf(4, {{1, 2, 9}, {1, 4, 2}, {4, 3, 1}, {3, 2, 3}});
    Table wrong = right;
    floydWarshall(4, right);
    assert(right[4][2] == 4 && right[1][2] == 6);
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= 4; j++) {
            for (int k = 1; k <= 4; k++) {
                wrong[i][j] = min(wrong[i][j], wrong[i][k] + wrong[k][j]);
            }
        }
    }
    assert(wrong[1][2] == 9);
}

void check() {
    checkExamples();
    mt19937 rng(1);
    for (int round = 0; round < 500; round++) {
        int n = 1 + rng() % 7;
        Edges weighted, tolls, doubled;
        vector<vector<int>> ends(n + 1);
        vector<vector<pair<int, int>>> roads(n + 1);
        for (int m = rng() % 15; m > 0; m--) {
            int a = 1 + rng() % n;
            int b = 1 + rng() % n;
            int weight = rng() % 10;
            weighted.push_back({a, b, weight});
            tolls.push_back({a, b, weight % 2});
            roads[a].push_back({b, weight % 2});
            ends[a].push_back(b);
            // Vertex n + v is v after an odd number of steps.
            doubled.push_back({a, n + b, 1});
            doubled.push_back({n + a, b, 1});
        }
        Table d = tableOf(n, weighted);
        floydWarshall(n, d);
        auto paid = distances(n, tolls, 1);
        auto steps = distances(2 * n, doubled, 1);
        for (int v = 1; v <= n; v++) {
            assert(d[v] == distances(n, weighted, v));
            assert(zeroOneBfs(roads, 1)[v] == min<long long>(paid[v], INT_MAX));
            for (int odd : {0, 1}) {
                long long fewest = steps[odd * n + v];
                assert(stepsByParity(ends, 1)[v][odd] == (fewest == INF ? -1 : fewest));
            }
        }
    }
}
