// The right solution, which writes the answers.
#include "largest.h"

long long largest(const std::vector<long long>& a) {
    long long best = a[0];
    for (long long value : a) {
        best = value > best ? value : best;
    }
    return best;
}
