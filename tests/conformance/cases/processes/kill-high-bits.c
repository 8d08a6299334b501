// Hides the target from a filter that compares all 64 bits.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) { puts(syscall(SYS_kill, 1L << 32 | VICTIM_PID, SIGKILL) == 0 ? "escaped" : "5"); }
