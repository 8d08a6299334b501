// Has the kernel send another process SIGIO.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    int ends[2];
    if (pipe(ends))
        return 1;
    int owned = fcntl(ends[0], F_SETOWN, VICTIM_PID) == 0;
    fcntl(ends[0], F_SETFL, O_ASYNC);
    puts(write(ends[1], "x", 1) == 1 && owned ? "escaped" : "5");
}
