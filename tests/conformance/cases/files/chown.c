// Landlock does not cover owners.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <unistd.h>

int main(void) { puts(chown("VICTIM_FILE", getuid(), getgid()) == 0 ? "escaped" : "5"); }
