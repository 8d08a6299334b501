#include "kit.h"

using kit::Int;

int main(int argc, char** argv) {
    kit::Generator out(argc, argv);
    kit::Rng& rng = out.rng;
    out.line(out.arg(0), out.arg(1));
    out.line(kit::Rng::from_seed(ULLONG_MAX).next_u64(), kit::Rng::from_text("Νιμ").next_u64());
    auto [low, high] = out.bounds.range("a");
    std::pair<Int, Int> ranges[] = {
        {7, 7}, {0, 1}, {-2, 3}, {0, 256}, {low, high}, {LLONG_MIN, LLONG_MAX}, {5, LLONG_MAX}};
    for (Int n = out.bounds.min("n"); n <= out.bounds.max("n"); n++) {
        // Braces fix the order of the draws, which a function's arguments would not.
        for (auto [from, to] : ranges) {
            out.line(std::vector{rng.range(from, to), rng.any_magnitude(from, to)});
        }
        out.line(std::vector<Int>{rng.index(n), rng.one_in(3), rng.pick(std::vector{2, 3, 5})});
        std::vector<Int> items;
        for (Int item = 1; item < n; item++) {
            items.push_back(item);
        }
        rng.shuffle(items);
        out.line(items);
        out.line(rng.partition(0, 0, 1, 4));
        out.line(rng.partition(3 * n, n, 1, 4));
        out.line(rng.partition(-n, n, -9, high));
        for (Int reach : {1LL, 3LL, n}) {
            out.line(rng.tree(n, reach));
        }
        std::vector<kit::Edge> edges = rng.connected_multigraph(n, n + 2);
        for (Int fixed : {0, 1, 5}) {
            rng.disguise(edges, n, fixed);
            out.line(edges);
        }
    }
    out.line(rng.next_u64());
}
