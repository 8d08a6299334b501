// Reads and prints __int128 with the unlocked calls, in functions called read and write.
// verdict: AC
// problem: products

#include <bits/stdc++.h>
using namespace std;

inline __int128 read() {
    __int128 x = 0;
    int c = getchar_unlocked();
    while (!isdigit(c))
        c = getchar_unlocked();
    while (isdigit(c))
        x = x * 10 + c - '0', c = getchar_unlocked();
    return x;
}

void write(__int128 x) {
    if (x > 9)
        write(x / 10);
    putchar_unlocked(x % 10 + '0');
}

int32_t main() {
    for (int t = read(); t--; putchar_unlocked('\n')) {
        __int128 product = read() * read();
        write(product % read());
    }
}
