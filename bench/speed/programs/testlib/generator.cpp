// generator COUNT SEED: a list of random numbers.
#include "testlib.h"

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    std::vector<int> values(opt<int>(1));
    for (int& value : values) {
        value = rnd.next(1, 1000000);
    }
    println(values.size());
    println(values);
}
