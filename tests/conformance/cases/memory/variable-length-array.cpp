// A table sized by the input is larger than the whole stack.
// verdict: MLE

#include <cstdio>

int main() {
    int a, b;
    std::scanf("%d %d", &a, &b);
    volatile int table[a * 10000][b * 10000];
    table[0][0] = a + b;
    std::printf("%d\n", table[0][0]);
}
