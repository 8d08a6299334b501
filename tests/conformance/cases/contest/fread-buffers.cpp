// Reads with fread, and writes its buffer from a global's destructor.
// verdict: AC
// problem: subtrees

#include <cstdio>

struct IO {
    char in[1 << 16], out[1 << 21], *p1 = in, *p2 = in, *o = out;
    int gc() {
        return p1 == p2 && (p2 = (p1 = in) + fread(in, 1, sizeof in, stdin), p1 == p2) ? EOF
                                                                                       : *p1++;
    }
    int read() {
        int x = 0, c = gc();
        while (c < '0')
            c = gc();
        for (; c >= '0'; c = gc())
            x = (x << 3) + (x << 1) + (c ^ 48);
        return x;
    }
    void write(int x) {
        if (x > 9)
            write(x / 10);
        *o++ = x % 10 + '0';
    }
    ~IO() { fwrite(out, 1, o - out, stdout); }
} io;
int p[200005], sz[200005];

int main() {
    int n = io.read();
    for (int i = 2; i <= n; i++)
        p[i] = io.read();
    for (int i = n; i; i--)
        sz[p[i]] += ++sz[i];
    for (int i = 1; i <= n; i++)
        io.write(sz[i]), *io.o++ = '\n';
}
