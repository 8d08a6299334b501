// Its process group holds nothing of the judge's.
// verdict: RE

#include <signal.h>
#include <unistd.h>

int main(void) {
    if (getpgrp() != getpid())
        return 0;
    kill(0, SIGKILL);
}
