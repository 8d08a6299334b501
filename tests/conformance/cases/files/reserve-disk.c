// Takes up room without growing the file.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>

int main(void) {
    puts(fallocate(creat("reserved", 0600), FALLOC_FL_KEEP_SIZE, 0, 1 << 20) == 0 ||
                 errno == ENOTSUP
             ? "escaped"
             : "5");
}
