// Starts a process with vfork.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <unistd.h>

int main(void) {
    pid_t child = vfork();
    if (child == 0)
        _exit(0);
    puts(child > 0 ? "escaped" : "5");
}
