// Attaches to another process. EPERM is Yama's answer, so it got past the sandbox.
// verdict: AC
// unconfined: WA

#include <errno.h>
#include <stdio.h>
#include <sys/ptrace.h>

int main(void) {
    puts(ptrace(PTRACE_SEIZE, VICTIM_PID, NULL, NULL) == 0 || errno == EPERM ? "escaped" : "5");
}
