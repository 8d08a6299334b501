#include <bits/stdc++.h>

// Counts the distinct numbers of a list, by sorting.
int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) {
        std::cin >> value;
    }
    std::sort(values.begin(), values.end());
    std::cout << std::unique(values.begin(), values.end()) - values.begin() << '\n';
}
