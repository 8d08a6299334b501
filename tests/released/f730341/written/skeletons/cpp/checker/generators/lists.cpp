// Prints one test. `min` and `max` reach the ends of the bounds; add modes for your own task.
#include "kit.h"

int main(int argc, char** argv) {
    kit::Generator out(argc, argv);
    std::string mode = out.arg(0);
    auto [low, high] = out.bounds.range("a");
    std::vector<long long> values;
    if (mode == "min") {
        values.assign(out.bounds.min("n"), low);
    } else if (mode == "max") {
        values.assign(out.bounds.max("n"), high);
    } else if (mode == "random") {
        values.resize(out.rng.range(out.bounds.min("n"), out.bounds.max("n")));
        for (long long& value : values) {
            value = out.rng.range(low, high);
        }
    } else {
        kit::fail("unknown mode " + mode);
    }
    out.line(values.size());
    out.line(values);
}
