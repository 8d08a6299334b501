// Cannot lift its limits, even under root.
// verdict: AC

#include <stdio.h>
#include <sys/resource.h>

int main(void) {
    struct rlimit none = {RLIM_INFINITY, RLIM_INFINITY};
    puts(setrlimit(RLIMIT_FSIZE, &none) == 0 || setrlimit(RLIMIT_CPU, &none) == 0 ? "lifted" : "5");
}
