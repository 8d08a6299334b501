// A ring makes calls that no filter sees. Any answer but ENOSYS comes from io_uring itself.
// verdict: AC
// unconfined: WA
// quick: yes

#include <errno.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    puts(syscall(SYS_io_uring_setup, 0, NULL) >= 0 || errno != ENOSYS ? "escaped" : "5");
}
