// Accepts only a well-formed input. Give each number the name of its bound in problem.toml.
#include "testlib.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    // The group is the name of the test's subtask. A sample has none.
    bool is_small = validator.group() == "small";
    int n = inf.readInt(1, is_small ? 10 : 10000, "n");
    inf.readEoln();
    inf.readInts(n, is_small ? 1 : -1000000000, 1000000000, "a");
    inf.readEoln();
    inf.readEof();
}
