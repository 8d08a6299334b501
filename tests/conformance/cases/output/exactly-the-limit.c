// Pads the answer to exactly 1 MiB.
// verdict: AC

#include <stdio.h>

int main(void) { printf("%*d", 1 << 20, 5); }
