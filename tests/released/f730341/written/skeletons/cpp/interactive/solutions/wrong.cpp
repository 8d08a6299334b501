// A mistake that the tests must catch: it starts from 0. See expected.toml.
#include <iostream>

int main() {
    long long low = 0, high = 1'000'000'000;
    for (std::string reply; low < high;) {
        long long middle = low + (high - low + 1) / 2;
        std::cout << "? " << middle << '\n' << std::flush;
        std::cin >> reply;
        low = reply == "YES" ? middle : low;
        high = reply == "YES" ? high : middle - 1;
    }
    std::cout << "! " << low << '\n' << std::flush;
}
