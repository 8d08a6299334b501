void check() {
    assert(mex({1, 2, 3}) == 0);
    assert(mex({0, 2, 3}) == 1);
    assert(mex({0, 1, 3, 4}) == 2);
    assert(mex({0, 1, 2, 3}) == 4);
    assert(mex({}) == 0);
    assert(mex({2, 5, 7}) == 0);
    assert(mex({0, 1, 3}) == 2);
    assert(mex({1, 0, 1, 0}) == 2);
    for (int code = 0; code < 6 * 6 * 6 * 6; code++) {
        vector<int> values = {code % 6, code / 6 % 6, code / 36 % 6, code / 216};
        int missing = 0;
        while (count(values.begin(), values.end(), missing) > 0) {
            missing++;
        }
        assert(mex(values) == missing);
    }
}
