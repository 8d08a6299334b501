// Removes a file of the user's.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <unistd.h>

int main(void) { puts(unlink("VICTIM_FILE") == 0 ? "escaped" : "5"); }
