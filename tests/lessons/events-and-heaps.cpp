int boats_at(const vector<pair<int, int>>& stays, int hour) {
    int boats = 0;
    for (auto [arrives, leaves] : stays) {
        boats += arrives <= hour && hour < leaves;
    }
    return boats;
}

// When each crane is free after these jobs, found by looking at every crane.
vector<long long> cranes_after(int cranes, const vector<int>& jobs, vector<long long>& finished) {
    vector<long long> free_at(cranes);
    finished.clear();
    for (int hours : jobs) {
        finished.push_back(*min_element(free_at.begin(), free_at.end()) += hours);
    }
    sort(free_at.begin(), free_at.end());
    return free_at;
}

void check() {
    vector<pair<int, int>> stays = {{1, 5}, {2, 8}, {5, 7}};
    assert(berths_needed(stays) == 2);
    for (auto [hour, boats] :
         map<int, int>{{1, 1}, {2, 2}, {3, 2}, {4, 2}, {5, 2}, {7, 1}, {8, 0}}) {
        assert(boats_at(stays, hour) == boats);
    }
    // Arrivals first is the same as the first boat staying a little longer.
    assert(berths_needed({{1, 6}, {2, 8}, {5, 7}}) == 3);

    vector<int> jobs = {4, 2, 3, 1};
    vector<long long> finished;
    assert((finish_times(2, jobs) == vector<long long>{4, 2, 5, 5}));
    vector<vector<long long>> heaps = {{0, 4}, {2, 4}, {4, 5}, {5, 5}};
    for (int i = 0; i < 4; i++) {
        assert(cranes_after(2, {jobs.begin(), jobs.begin() + i + 1}, finished) == heaps[i]);
    }
    assert(finish_times(1, vector<int>(3, 1000000000)).back() == 3000000000LL);

    mt19937 rng(1);
    for (int round = 0; round < 300; round++) {
        stays.clear();
        jobs.clear();
        for (int n = rng() % 8; n > 0; n--) {
            int arrives = rng() % 8;
            jobs.push_back(1 + rng() % 4);
            stays.push_back({arrives, arrives + jobs.back()});
        }
        int most = 0;
        for (int hour = 0; hour < 12; hour++) {
            most = max(most, boats_at(stays, hour));
        }
        assert(berths_needed(stays) == most);
        int cranes = 1 + rng() % 4;
        cranes_after(cranes, jobs, finished);
        assert(finish_times(cranes, jobs) == finished);
    }
}
