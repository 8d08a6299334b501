void check() {
    vector<pair<int, int>> sites = {{1, 5}, {3, 6}, {6, 5}, {8, 3}, {10, 4}};
    vector<int> far_enough = {0, 0, 1, 2, 3};
    vector<int> incomes = {5, 6, 10, 10, 14};
    for (int i = 0; i < 5; i++) {
        assert(best_income({sites.begin(), sites.begin() + i + 1}, 4) == incomes[i]);
        auto is_far = [&](auto site) { return site.first <= sites[i].first - 4; };
        assert(count_if(sites.begin(), sites.end(), is_far) == far_enough[i]);
    }
    vector<int> plates = {5, 8, 4, 4, 7, 3};
    vector<vector<int>> tops = {{5}, {8}, {8, 4}, {8, 4, 4}, {8, 7, 4}, {8, 7, 4, 3}};
    for (int i = 0; i < 6; i++) {
        assert(widest_tops({plates.begin(), plates.begin() + i + 1}) == tops[i]);
    }
    mt19937 random(1);
    for (int round = 0; round < 200; round++) {
        int n = random() % 7 + 1;
        int gap = random() % 4 + 1;
        sites.resize(n);
        plates.resize(n);
        for (int i = 0; i < n; i++) {
            plates[i] = random() % 10;
            sites[i] = {plates[i], random() % 10};
        }
        int most = 0;
        int tallest = 0;
        for (int mask = 0; mask < 1 << n; mask++) {
            vector<int> chosen;
            int income = 0;
            bool spaced = true;
            for (int i = 0; i < n; i++) {
                if (mask >> i & 1) {
                    for (int other : chosen) {
                        spaced = spaced && abs(other - plates[i]) >= gap;
                    }
                    chosen.push_back(plates[i]);
                    income += sites[i].second;
                }
            }
            most = max(most, spaced ? income : 0);
            if (is_sorted(chosen.rbegin(), chosen.rend())) {
                tallest = max(tallest, int(chosen.size()));
            }
        }
        assert(best_income(sites, gap) == most);
        assert(int(widest_tops(plates).size()) == tallest);
    }
}
