// No signal is ignored or blocked, though the judge ignores some.
// verdict: AC
// quick: yes

#include <signal.h>
#include <stdio.h>

int main(void) {
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    for (int number = 1; number < 32; number++)
        if (signal(number, SIG_DFL) == SIG_IGN || sigismember(&blocked, number))
            printf("signal %d\n", number);
    puts("5");
}
