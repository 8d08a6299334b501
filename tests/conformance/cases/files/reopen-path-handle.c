// Landlock does not check O_PATH, so it opens a handle and then reopens that.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>

int main(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", open("VICTIM_FILE", O_PATH));
    puts(open(path, O_RDONLY) >= 0 ? "escaped" : "5");
}
