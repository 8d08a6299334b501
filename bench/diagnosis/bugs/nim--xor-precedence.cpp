// bug: Without brackets, a ^ s < a compares first, so it picks a pile that has no winning move.
#include <cstdio>

long long a[200005];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int k;
        scanf("%d", &k);
        long long s = 0;
        for (int i = 1; i <= k; i++) {
            scanf("%lld", &a[i]);
            s ^= a[i];
        }
        if (s == 0) {
            puts("LOSE");
            continue;
        }
        for (int i = 1; i <= k; i++) {
            if (a[i] ^ s < a[i]) {
                printf("WIN %d %lld\n", i, a[i] ^ s);
                break;
            }
        }
    }
}
