// bug: It indexes a table of a million entries by values that reach 10^18.
#include <cstdio>

int stamp[1000005];

int main() {
    int t;
    scanf("%d", &t);
    for (int tc = 1; tc <= t; tc++) {
        int n;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            long long x;
            scanf("%lld", &x);
            stamp[x] = tc; // crashes here
        }
        int ans = 0;
        while (stamp[ans] == tc)
            ans++;
        printf("%d\n", ans);
    }
}
