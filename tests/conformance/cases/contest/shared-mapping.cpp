// Maps its input as shared, at the size that fstat gives.
// verdict: AC
// problem: subtrees

#include <cstdio>
#include <sys/mman.h>
#include <sys/stat.h>

int p[200005], sz[200005];

int main() {
    struct stat st;
    fstat(0, &st);
    auto at = (char*)mmap(0, st.st_size, PROT_READ, MAP_SHARED | MAP_POPULATE, 0, 0);
    auto next = [&] {
        int x = 0;
        while (*at >= '0')
            x = x * 10 + *at++ - '0';
        return at++, x;
    };
    int n = next();
    for (int i = 2; i <= n; i++)
        p[i] = next();
    for (int i = n; i; i--)
        sz[p[i]] += ++sz[i];
    for (int i = 1; i <= n; i++)
        printf("%d\n", sz[i]);
}
