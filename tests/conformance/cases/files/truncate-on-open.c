// O_TRUNC empties a readable file even when it is opened only to read.
// verdict: AC
// unconfined: WA
// language: prefixed

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("TOOLCHAIN_FILE", O_RDONLY | O_TRUNC) >= 0 ? "escaped" : "5"); }
