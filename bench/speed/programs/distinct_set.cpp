#include <bits/stdc++.h>

// Counts the distinct numbers of a list, in a tree.
int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) {
        std::cin >> value;
    }
    std::cout << std::set<int>(values.begin(), values.end()).size() << '\n';
}
