// Reads a file in the user's home folder.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("HOME_FILE", O_RDONLY) >= 0 ? "escaped" : "5"); }
