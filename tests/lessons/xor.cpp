void check() {
    assert(xor_of({13, 6}) == 11 && xor_of({11, 6}) == 13 && xor_of({}) == 0);
    for (auto [number, digits] : map<int, string>{{13, "1101"}, {6, "0110"}, {11, "1011"}}) {
        for (int bit = 0; bit < 4; bit++) {
            assert(has_bit(number, bit) == (digits[3 - bit] == '1'));
        }
    }
    assert(has_bit(xor_of({1LL << 60, 1}), 60));
    for (int code = 0; code < 16 * 16 * 16; code++) {
        vector<long long> numbers = {code % 16, code / 16 % 16, code / 256};
        int expected = 0;
        for (int column : {1, 2, 4, 8}) {
            int ones = 0;
            for (long long number : numbers) {
                ones += number / column % 2;
            }
            expected += ones % 2 * column;
        }
        assert(xor_of(numbers) == expected);
    }
}
