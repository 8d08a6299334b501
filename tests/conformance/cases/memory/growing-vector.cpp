// Doubles a vector to 512 MiB.
// verdict: MLE

#include <vector>

int main() {
    std::vector<long> all;
    for (long i = 0; i < 1 << 26; i++)
        all.push_back(i);
    return all[12345] != 12345;
}
