// Closed streams do not mean that it has ended.
// verdict: TLE
// time: 100ms

#include <stdio.h>
#include <unistd.h>

int main(void) {
    puts("5");
    fclose(stdout);
    close(0);
    close(2);
    for (;;) {
    }
}
