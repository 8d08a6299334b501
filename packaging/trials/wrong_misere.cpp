// Wrong on purpose: when no pile exceeds 1, it takes an odd number of ones for a win.
#include <bits/stdc++.h>

using Piles = std::vector<long long>;

static void print_move(const Piles& piles) {
    const auto is_big = [](long long pile) { return pile > 1; };
    const auto ones = std::ranges::count(piles, 1);
    const auto big_piles = std::ranges::count_if(piles, is_big);
    const auto nim_sum = std::reduce(piles.begin(), piles.end(), 0LL, std::bit_xor<>());
    for (std::size_t index = 0; index < piles.size(); index++) {
        const long long pile = piles[index];
        const long long left = big_piles == 1 ? 1 - ones % 2 : pile ^ nim_sum;
        if (big_piles == 1 ? is_big(pile) : left < pile) {
            std::cout << "WIN " << index + 1 << ' ' << left << '\n';
            return;
        }
    }
    std::cout << "LOSE\n";
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int cases = 0;
    for (std::cin >> cases; cases > 0; cases--) {
        std::size_t count = 0;
        std::cin >> count;
        Piles piles(count);
        for (long long& pile : piles) {
            std::cin >> pile;
        }
        print_move(piles);
    }
}
