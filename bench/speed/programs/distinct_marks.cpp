#include <bits/stdc++.h>

// Counts the distinct numbers of a list, by marking each.
int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) {
        std::cin >> value;
    }
    std::vector<char> seen(1000001);
    for (const int value : values) {
        seen[value] = 1;
    }
    std::cout << std::count(seen.begin(), seen.end(), 1) << '\n';
}
