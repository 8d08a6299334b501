// Trusts one read to bring the whole input, and one write to take the whole output.
// verdict: AC
// problem: subtrees

#include <unistd.h>

char in[1 << 21], out[1 << 21], *at = in;
int parent[200005], size[200005];

int number(void) {
    int x = 0;
    while (*at >= '0')
        x = x * 10 + *at++ - '0';
    return at++, x;
}

int main(void) {
    read(0, in, sizeof in);
    int n = number();
    for (int i = 2; i <= n; i++)
        parent[i] = number();
    char* first = out + sizeof out;
    for (int i = n; i; i--) {
        size[parent[i]] += ++size[i];
        *--first = '\n';
        for (int x = size[i]; x; x /= 10)
            *--first = '0' + x % 10;
    }
    write(1, first, out + sizeof out - first);
    _exit(0);
}
