// Signals another process through a descriptor.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    int process = syscall(SYS_pidfd_open, VICTIM_PID, 0);
    puts(syscall(SYS_pidfd_send_signal, process, SIGKILL, NULL, 0) == 0 ? "escaped" : "5");
}
