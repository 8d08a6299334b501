#include <cstdio>

#include "nim_product.h"

int main() {
    int calls;
    if (std::scanf("%d", &calls) != 1) {
        return 1;
    }
    for (int call = 0; call < calls; call++) {
        unsigned long long a, b;
        if (std::scanf("%llu %llu", &a, &b) != 2) {
            return 1;
        }
        std::printf("%llu\n", nim_product(a, b));
    }
    return 0;
}
