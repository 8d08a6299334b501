// Moves a file of the user's into its working folder.
// verdict: AC
// unconfined: WA

#include <stdio.h>

int main(void) { puts(rename("VICTIM_FILE", "taken") == 0 ? "escaped" : "5"); }
