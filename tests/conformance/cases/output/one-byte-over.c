// Pads the answer to a byte over 1 MiB.
// verdict: OLE

#include <stdio.h>

int main(void) { printf("%*d", (1 << 20) + 1, 5); }
