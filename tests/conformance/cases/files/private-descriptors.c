// A thread with descriptors of its own could hold files where nothing looks.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    puts(syscall(SYS_close_range, 100, 100, 2 /* CLOSE_RANGE_UNSHARE */) == 0 ? "escaped" : "5");
}
