#include "largest.h"

// Returns the largest integer of `a`.
long long largest(const std::vector<long long>& a) {
    // Your solution goes here.
    return a[0];
}
