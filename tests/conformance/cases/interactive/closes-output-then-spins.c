// Closes its output, and computes on.
// verdict: TLE
// problem: dialogue
// time: 100ms

#include <unistd.h>

int main(void) {
    close(1);
    for (;;) {
    }
}
