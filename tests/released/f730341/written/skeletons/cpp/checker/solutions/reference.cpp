// The right solution, which writes the answers.
#include <iostream>

int main() {
    long long n = 0, largest = 0, position = 0;
    std::cin >> n;
    for (long long i = 0, value = 0; i < n && std::cin >> value; i++) {
        if (i == 0 || value > largest) {
            largest = value;
            position = i + 1;
        }
    }
    std::cout << largest << ' ' << position << '\n';
}
