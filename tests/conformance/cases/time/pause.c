// Answers, then waits for a signal that never comes.
// verdict: TLE
// time: 50ms
// says: asleep

#include <stdio.h>
#include <unistd.h>

int main(void) {
    puts("5");
    fflush(stdout);
    pause();
}
