// Accepts a count and that many numbers. 42 means valid to every judge here.
#include "testlib.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    const int count = inf.readInt(1, 200000, "n");
    inf.readEoln();
    inf.readInts(count, 1, 1000000, "a");
    inf.readEoln();
    inf.readEof();
    return 42;
}
