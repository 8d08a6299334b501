// The right solution, which writes the answers. It uses the files that problem.toml names.
#include <fstream>

int main() {
    std::ifstream in("task.in");
    std::ofstream out("task.out");
    long long n = 0, largest = -1'000'000'000;
    in >> n;
    for (long long i = 0, value = 0; i < n && in >> value; i++) {
        largest = value > largest ? value : largest;
    }
    out << largest << '\n';
}
