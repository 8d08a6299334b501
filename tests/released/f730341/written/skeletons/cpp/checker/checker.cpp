// Judges one output. Read all of it before giving points, so that junk earns none.
#include "kit.h"

int main(int argc, char** argv) {
    kit::Checker check(argc, argv);
    long long n = check.input.integer();
    std::vector<long long> values = check.input.ints(n);
    long long largest = check.answer.integer();
    long long value = check.output.integer();
    long long position = check.output.integer();
    check.output.end();
    if (value != largest) {
        kit::reject(std::to_string(value) + " is not the largest");
    }
    if (position < 1 || position > n || values[position - 1] != largest) {
        kit::partial(0.5, "the value is right, but not its position");
    }
    kit::accept();
}
