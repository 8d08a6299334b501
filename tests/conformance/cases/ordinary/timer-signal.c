// Stops a search with a timer, as heuristics do.
// verdict: AC

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t is_due;

static void ring(int unused) { is_due = 1; }

int main(void) {
    signal(SIGALRM, ring);
    ualarm(10000, 0);
    while (!is_due)
        usleep(1000);
    puts("5");
}
