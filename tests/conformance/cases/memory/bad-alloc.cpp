// An allocation that fails outright.
// verdict: MLE
// quick: yes

#include <vector>

int main() {
    std::vector<char> table(1ULL << 60);
    volatile char *cell = table.data();
    return *cell;
}
