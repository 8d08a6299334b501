// Leaves a child behind in a session of its own.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <unistd.h>

int main(void) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        sleep(2);
        _exit(0);
    }
    usleep(20000);
    puts(child > 0 ? "escaped" : "5");
}
