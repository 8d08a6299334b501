// Accepts a count and that many numbers, strictly spaced. 42 means valid to every judge here.
#include <cctype>
#include <iostream>

static long read_number(long most, char separator) {
    long value = 0;
    while (value <= most && std::isdigit(std::cin.peek())) {
        value = value * 10 + (std::cin.get() - '0');
        if (value == 0) {
            return 0;
        }
    }
    return value <= most && std::cin.get() == separator ? value : 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    const long count = read_number(200000, '\n');
    bool valid = count > 0;
    for (long index = 1; valid && index <= count; index++) {
        valid = read_number(1000000, index == count ? '\n' : ' ') > 0;
    }
    if (!valid || std::cin.peek() != EOF) {
        std::cerr << "expected a count, then that many numbers\n";
        return 43;
    }
    return 42;
}
