// A mistake that the tests must catch: it starts from 0. See expected.toml.
#include <iostream>

int main() {
    long long n = 0, largest = 0;
    std::cin >> n;
    for (long long i = 0, value = 0; i < n && std::cin >> value; i++) {
        largest = value > largest ? value : largest;
    }
    std::cout << largest << '\n';
}
