// Is over the limit for less time than lies between two samples.
// verdict: MLE
// memory: 8MiB

#include <stdio.h>
#include <sys/mman.h>

int main(void) {
    int size = 9 << 20;
    munmap(
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0),
        size);
    puts("5");
}
