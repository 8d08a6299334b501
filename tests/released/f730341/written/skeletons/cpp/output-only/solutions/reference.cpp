// The right solution, which writes the answers.
#include <iostream>

int main() {
    long long n = 0, largest = -1'000'000'000;
    std::cin >> n;
    for (long long i = 0, value = 0; i < n && std::cin >> value; i++) {
        largest = value > largest ? value : largest;
    }
    std::cout << largest << '\n';
}
