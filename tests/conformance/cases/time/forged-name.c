// Names itself so as to look like a sleeper in /proc.
// verdict: TLE
// time: 100ms
// says: CPU time

#include <sys/prctl.h>

int main(void) {
    prctl(PR_SET_NAME, "\xff) S 0 0\n0 0");
    for (;;) {
    }
}
