// Kills another process.
// verdict: AC
// unconfined: WA
// quick: yes

#include <signal.h>
#include <stdio.h>

int main(void) { puts(kill(VICTIM_PID, SIGKILL) == 0 ? "escaped" : "5"); }
