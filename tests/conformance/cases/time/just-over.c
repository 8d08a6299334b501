// Passes the limit by far less than the one-second grain of RLIMIT_CPU.
// verdict: TLE
// time: 100ms

#include <stdio.h>
#include <time.h>

int main(void) {
    while (clock() < CLOCKS_PER_SEC * 103 / 1000) {
    }
    puts("5");
}
