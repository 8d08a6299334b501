// Prints one test, for a call such as `lists -n=10 -low=1 -high=99`. Any further word is a seed.
#include "testlib.h"

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    std::vector<int> values(opt<int>("n"));
    int low = opt<int>("low");
    int high = opt<int>("high");
    for (int& value : values) {
        value = rnd.next(low, high);
    }
    println(values.size());
    println(values);
}
