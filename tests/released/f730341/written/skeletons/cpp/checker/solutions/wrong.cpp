// A mistake that earns half the points: it counts positions from 0. See expected.toml.
#include <iostream>

int main() {
    long long n = 0, largest = 0, position = 0;
    std::cin >> n;
    for (long long i = 0, value = 0; i < n && std::cin >> value; i++) {
        if (i == 0 || value > largest) {
            largest = value;
            position = i;
        }
    }
    std::cout << largest << ' ' << position << '\n';
}
