void check() {
    vector<int> coins = {2, 3, 5, 4};
    assert(count_subsets(coins, 0, 9) == 2);
    for (int target = 0; target <= 15; target++) {
        int ways = 0;
        for (int mask = 0; mask < 16; mask++) {
            int sum = 0;
            for (int i = 0; i < 4; i++) {
                sum += (mask >> i & 1) * coins[i];
            }
            ways += sum == target;
        }
        assert(count_subsets(coins, 0, target) == ways);
    }
    for (int n = 1; n <= 7; n++) {
        vector<int> order(n);
        iota(order.begin(), order.end(), 1);
        vector<vector<int>> allowed;
        int orders = 0;
        do {
            orders++;
            auto consecutive = [](int a, int b) { return abs(a - b) == 1; };
            if (adjacent_find(order.begin(), order.end(), consecutive) == order.end()) {
                allowed.push_back(order);
            }
        } while (next_permutation(order.begin(), order.end()));
        vector<int> line;
        vector<bool> used(n + 1);
        assert(count_lines(n, line, used) == (int)allowed.size());
        assert(line.empty() && used == vector<bool>(n + 1));
        if (n == 4) {
            assert(orders == 24);
            assert((allowed == vector<vector<int>>{{2, 4, 1, 3}, {3, 1, 4, 2}}));
        }
        assert(n != 5 || allowed.size() == 14);
    }
}
