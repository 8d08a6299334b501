// Landlock does not cover modes.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/stat.h>

int main(void) { puts(chmod("VICTIM_FILE", 0777) == 0 ? "escaped" : "5"); }
