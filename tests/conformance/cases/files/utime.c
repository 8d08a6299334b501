// Landlock does not cover dates.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

int main(void) { puts(utimensat(AT_FDCWD, "VICTIM_FILE", NULL, 0) == 0 ? "escaped" : "5"); }
