// Standard error cannot fail a run that went well.
// verdict: AC

#include <cstdio>

int main() {
    std::fputs("std::bad_alloc\n", stderr);
    std::puts("5");
}
