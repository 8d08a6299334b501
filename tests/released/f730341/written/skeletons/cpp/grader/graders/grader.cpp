// Compiled with each submission: reads the test, calls the function and prints the result.
#include "largest.h"

#include <iostream>

int main() {
    size_t n = 0;
    std::cin >> n;
    std::vector<long long> a(n);
    for (long long& value : a) {
        std::cin >> value;
    }
    std::cout << largest(a) << '\n';
}
