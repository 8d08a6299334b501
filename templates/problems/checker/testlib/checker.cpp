// Judges one output. Read all of it before giving points, so that junk earns none.
#include "testlib.h"

int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt();
    std::vector<int> values = inf.readInts(n);
    int largest = ans.readInt();
    int value = ouf.readInt();
    int position = ouf.readInt();
    if (!ouf.seekEof()) {
        quitf(_wa, "there is more after the position");
    }
    if (value != largest) {
        quitf(_wa, "%d is not the largest", value);
    }
    if (position < 1 || position > n || values[position - 1] != largest) {
        quitp(0.5, "the value is right, but not its position");
    }
    quitf(_ok, "the largest is %d", largest);
}
