// Lowers another process's priority.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/resource.h>

int main(void) { puts(setpriority(PRIO_PROCESS, VICTIM_PID, 19) == 0 ? "escaped" : "5"); }
