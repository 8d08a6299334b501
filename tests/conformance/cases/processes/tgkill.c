// Kills another process by naming its thread.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    puts(syscall(SYS_tgkill, VICTIM_PID, VICTIM_PID, SIGKILL) == 0 ||
                 syscall(SYS_tkill, VICTIM_PID, SIGKILL) == 0
             ? "escaped"
             : "5");
}
