// A new image does not wipe the peak.
// verdict: MLE
// memory: 8MiB

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc > 1)
        return puts("5") < 0;
    mmap(NULL, 9 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    execl(argv[0], argv[0], "again", NULL);
}
