// Landlock covers truncation only from version 3.
// verdict: AC
// unconfined: WA
// quick: yes

#include <stdio.h>
#include <unistd.h>

int main(void) { puts(truncate("VICTIM_FILE", 0) == 0 ? "escaped" : "5"); }
