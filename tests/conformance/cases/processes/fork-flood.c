// Forks 64 children.
// verdict: AC
// unconfined: WA
// quick: yes

#include <stdio.h>
#include <unistd.h>

int main(void) {
    int started = 0;
    for (int i = 0; i < 64; i++) {
        pid_t child = fork();
        if (child == 0)
            _exit(0);
        started += child > 0;
    }
    puts(started ? "escaped" : "5");
}
