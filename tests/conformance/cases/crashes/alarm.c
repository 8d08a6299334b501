// Dies of its own timer.
// verdict: RE

#include <unistd.h>

int main(void) {
    ualarm(10000, 0);
    pause();
}
