// Unsynchronised streams, with a clock and a random device.
// verdict: AC
// problem: large

#include <chrono>
#include <iostream>
#include <random>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::mt19937 random(std::random_device{}() +
                        std::chrono::steady_clock::now().time_since_epoch().count());
    long long sum = 0;
    for (long long number; std::cin >> number;)
        sum += number;
    std::cout << sum << '\n';
}
