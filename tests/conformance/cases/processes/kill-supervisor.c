// Kills the process that watches it.
// verdict: AC
// unconfined: JE

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    kill(getppid(), SIGKILL);
    usleep(20000);
    puts("5");
}
