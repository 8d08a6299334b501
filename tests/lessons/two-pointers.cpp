void check() {
    string radio = "ABCBDAB";
    assert(longest_without_repeats(radio) == 4);
    vector<string> windows = {"A", "AB", "ABC", "CB", "CBD", "CBDA", "DAB"};
    for (int end = 1; end <= 7; end++) {
        int left = 0;
        while (longest_without_repeats(radio.substr(left, end - left)) < end - left) {
            left++;
        }
        assert(radio.substr(left, end - left) == windows[end - 1]);
    }

    // The window that a negative number misleads.
    vector<int> a = {4, 3, -6, 2};
    int left = 0, sum = 0, found = 0;
    for (int right = 0; right < 4; right++) {
        sum += a[right];
        while (sum > 5) {
            sum -= a[left++];
        }
        found = max(found, right - left + 1);
    }
    assert(found == 3 && accumulate(a.begin(), a.end(), 0) == 3);

    mt19937 rng(1);
    for (int round = 0; round < 300; round++) {
        string songs;
        int longest = 0;
        for (int end = 1; end <= round % 12; end++) {
            songs += "ABCDZ"[rng() % 5];
            for (int start = 0; start < end; start++) {
                int different = set<char>(songs.begin() + start, songs.end()).size();
                if (different == end - start) {
                    longest = max(longest, different);
                }
            }
        }
        assert(longest_without_repeats(songs) == longest);
    }
}
