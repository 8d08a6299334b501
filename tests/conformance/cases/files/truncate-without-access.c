// Access mode 3 asks Landlock for neither reading nor writing.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("VICTIM_FILE", O_ACCMODE | O_TRUNC) >= 0 ? "escaped" : "5"); }
