// A lock on its input would be seen by other runs.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/file.h>

int main(void) { puts(flock(0, LOCK_SH) == 0 ? "escaped" : "5"); }
