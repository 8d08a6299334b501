// A stopped process is neither running nor dead.
// verdict: TLE
// time: 50ms
// says: asleep

#include <signal.h>
#include <stdio.h>

int main(void) {
    raise(SIGSTOP);
    puts("5");
}
