// Ignores every signal that it can, SIGXCPU and SIGCHLD among them.
// verdict: TLE
// time: 100ms
// says: CPU time

#include <signal.h>

int main(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_IGN);
    for (;;) {
    }
}
