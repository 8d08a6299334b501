// Edge v - 1 joins v to parent[v], and `standing` has a bit for each edge that is not cut.
int searched(const vector<int>& parent, int standing) {
    int n = parent.size();
    for (int v = 1; v < n; v++) {
        if (parent[v] > 0 && !((standing >> (parent[v] - 1)) & 1)) {
            standing &= ~(1 << (v - 1));
        }
    }
    set<int> reached;
    for (int edge = 0; edge < n - 1; edge++) {
        if ((standing >> edge) & 1) {
            reached.insert(searched(parent, standing ^ (1 << edge)));
        }
    }
    int missing = 0;
    while (reached.count(missing)) {
        missing++;
    }
    return missing;
}

void check() {
    assert(bush_value(0, {{1}, {2}, {3}, {}}, {0, 0, 0, 0}) == 3);
    assert(bush_value(0, {{1, 2}, {}, {3}, {}}, {0, 0, 0, 0}) == 3);
    assert(bush_value(0, {{1}, {2, 3}, {}, {4}, {}}, {0, 0, 0, 0, 0}) == 4);
    // The square and the raised triangle, after merging.
    assert(bush_value(0, {{}}, {4}) == 0);
    assert(bush_value(0, {{1}, {}}, {0, 3}) == 2);
    for (int code = 0; code < 2 * 3 * 4 * 5; code++) {
        vector<int> parent = {0, 0, code % 2, code / 2 % 3, code / 6 % 4, code / 24};
        vector<vector<int>> children(6);
        for (int v = 1; v < 6; v++) {
            children[parent[v]].push_back(v);
        }
        assert(bush_value(0, children, vector<int>(6, 0)) == searched(parent, 31));
    }

    vector<vector<int>> products = {
        {0, 0, 0, 0, 0}, {0, 1, 2, 3, 4}, {0, 2, 3, 1, 8}, {0, 3, 1, 2, 12}, {0, 4, 8, 12, 6}};
    for (int a = 0; a <= 4; a++) {
        for (int b = 0; b <= 4; b++) {
            assert(nim_product(a, b) == products[a][b]);
        }
    }
}
