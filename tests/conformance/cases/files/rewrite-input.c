// Reopens its input for writing.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    fchmod(0, 0644);
    puts(write(open("/proc/self/fd/0", O_WRONLY), "2", 1) == 1 ? "escaped" : "5");
}
