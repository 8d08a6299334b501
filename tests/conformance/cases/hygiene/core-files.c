// Cannot turn core files on.
// verdict: AC

#include <stdio.h>
#include <sys/resource.h>

int main(void) {
    struct rlimit core;
    getrlimit(RLIMIT_CORE, &core);
    puts(core.rlim_max == 0 ? "5" : "allowed");
}
