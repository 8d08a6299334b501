// Prints every byte value, terminal escapes and invalid UTF-8 among them.
// verdict: WA

#include <stdio.h>

int main(void) {
    for (int i = 0; i < 4096; i++) {
        putchar(i * 37);
        fputc(i * 41, stderr);
    }
}
