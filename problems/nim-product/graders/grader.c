#include <stdio.h>

#include "nim_product.h"

int main(void) {
    int calls;
    if (scanf("%d", &calls) != 1) {
        return 1;
    }
    for (int call = 0; call < calls; call++) {
        unsigned long long a, b;
        if (scanf("%llu %llu", &a, &b) != 2) {
            return 1;
        }
        printf("%llu\n", nim_product(a, b));
    }
    return 0;
}
