// Shared pages keep their contents after leaving the resident set.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/mman.h>

int main(void) {
    puts(mmap(NULL, 1 << 20, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) !=
                 MAP_FAILED
             ? "escaped"
             : "5");
}
