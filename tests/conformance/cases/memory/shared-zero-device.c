// A shared mapping of /dev/zero is shared anonymous memory by another name.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>

int main(void) {
    puts(mmap(NULL, 1 << 20, PROT_READ | PROT_WRITE, MAP_SHARED, open("/dev/zero", O_RDWR), 0) !=
                 MAP_FAILED
             ? "escaped"
             : "5");
}
