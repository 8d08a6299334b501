// A mistake that the tests must catch: it starts from 0. See expected.toml.
#include "largest.h"

long long largest(const std::vector<long long>& a) {
    long long best = 0;
    for (long long value : a) {
        best = value > best ? value : best;
    }
    return best;
}
