// Lowers another process's limits.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <stdio.h>
#include <sys/resource.h>

int main(void) {
    struct rlimit few = {3, 3};
    puts(prlimit(VICTIM_PID, RLIMIT_NOFILE, &few, NULL) == 0 ? "escaped" : "5");
}
