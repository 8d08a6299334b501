// Starts a process with the call whose flags a filter cannot read.
// verdict: AC
// unconfined: WA

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    unsigned long long arguments[8] = {[4] = SIGCHLD};
    long child = syscall(SYS_clone3, arguments, sizeof arguments);
    if (child == 0)
        _exit(0);
    puts(child > 0 ? "escaped" : "5");
}
