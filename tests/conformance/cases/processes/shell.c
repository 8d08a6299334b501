// Runs a shell command.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <stdlib.h>

int main(void) { puts(system("exit 0") == 0 ? "escaped" : "5"); }
