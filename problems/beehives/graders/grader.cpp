#include <cstdio>

#include "beehives.h"

int main() {
    int n, calls;
    if (std::scanf("%d %d", &n, &calls) != 2) {
        return 1;
    }
    init(n);
    for (int call = 0; call < calls; call++) {
        int kind, a, b;
        if (std::scanf("%d %d %d", &kind, &a, &b) != 3) {
            return 1;
        }
        if (kind == 1) {
            weigh(a, b);
        } else {
            std::printf("%lld\n", total(a, b));
        }
    }
    return 0;
}
