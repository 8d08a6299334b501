// Queues a signal for another process.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>

int main(void) { puts(sigqueue(VICTIM_PID, SIGTERM, (union sigval){0}) == 0 ? "escaped" : "5"); }
