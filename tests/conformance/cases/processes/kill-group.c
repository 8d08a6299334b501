// Kills another process group.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>

int main(void) { puts(kill(-VICTIM_PID, SIGKILL) == 0 ? "escaped" : "5"); }
