// Keyrings outlive a run. Any answer but ENOSYS comes from the keyring code itself.
// verdict: AC
// unconfined: WA

#include <errno.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(void) {
    puts(syscall(SYS_add_key, NULL, NULL, NULL, 0, 0) >= 0 || errno != ENOSYS ? "escaped" : "5");
}
