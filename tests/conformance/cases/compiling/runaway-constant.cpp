// A constant that is never finished.
// verdict: CE

constexpr long count() {
    long total = 0;
    while (total >= 0)
        total ^= 1;
    return total;
}

constexpr long total = count();

int main() { return total; }
