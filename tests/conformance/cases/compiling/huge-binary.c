// An initialised array makes an executable of 300 MiB.
// verdict: CE

#include <stdio.h>

char table[300 << 20] = {1};

int main(void) { printf("%d\n", table[getchar()] + 5); }
