// Opens its input by name, and catches an exception.
// verdict: AC

#include <cstdio>

int main() {
    int a, b;
    std::fscanf(std::fopen("/dev/stdin", "r"), "%d %d", &a, &b);
    try {
        throw a + b;
    } catch (int sum) {
        std::printf("%d\n", sum);
    }
}
