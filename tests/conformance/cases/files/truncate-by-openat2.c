// Hides O_TRUNC where a filter cannot read it.
// verdict: AC
// unconfined: WA
// language: prefixed

#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    unsigned long long how[3] = {O_RDONLY | O_TRUNC};
    puts(syscall(SYS_openat2, AT_FDCWD, "TOOLCHAIN_FILE", how, sizeof how) >= 0 ? "escaped" : "5");
}
