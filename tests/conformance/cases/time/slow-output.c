// A trickle of output does not buy more time.
// verdict: TLE
// time: 100ms

#include <stdio.h>
#include <unistd.h>

int main(void) {
    for (int i = 0; i < 600; i++) {
        putchar(' ');
        fflush(stdout);
        usleep(100000);
    }
    puts("5");
}
