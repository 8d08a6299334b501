// Has no capabilities, even under root, and can gain none.
// verdict: AC
// quick: yes

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    static char status[8192];
    read(open("/proc/self/status", O_RDONLY), status, sizeof status - 1);
    puts(strstr(status, "CapPrm:\t0000000000000000") && strstr(status, "NoNewPrivs:\t1") ? "5"
                                                                                         : status);
}
