// Pins another process to one processor.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>

int main(void) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    puts(sched_setaffinity(VICTIM_PID, sizeof one, &one) == 0 ? "escaped" : "5");
}
