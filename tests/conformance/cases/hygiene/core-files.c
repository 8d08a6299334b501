// Cannot turn core files on: none fits in one byte.
// verdict: AC

#include <stdio.h>
#include <sys/resource.h>

int main(void) {
    struct rlimit core;
    getrlimit(RLIMIT_CORE, &core);
    puts(core.rlim_max <= 1 ? "5" : "allowed");
}
