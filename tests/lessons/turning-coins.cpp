void check() {
    assert(head_values(5, 3) == vector<int>({0, 1, 2, 1, 2, 1}));
    assert(head_values(8, 8) == vector<int>({0, 1, 2, 1, 4, 1, 2, 1, 8}));
    for (int longest = 1; longest <= 8; longest++) {
        vector<int> g = head_values(8, longest);
        // Each bit is a head, so this search never treats a row as a sum.
        vector<int> whole(1 << 8, 0);
        for (int row = 1; row < 1 << 8; row++) {
            set<int> reached;
            int s = 0;
            for (int n = 1; n <= 8; n++) {
                if ((row >> (n - 1)) & 1) {
                    s ^= g[n];
                    for (int turned = 1; turned <= n && turned <= longest; turned++) {
                        reached.insert(whole[row ^ ((1 << n) - (1 << (n - turned)))]);
                    }
                }
            }
            while (reached.count(whole[row])) {
                whole[row]++;
            }
            assert(whole[row] == s);
        }
    }
}
