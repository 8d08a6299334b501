// Answers on the wrong stream.
// verdict: WA

#include <stdio.h>

int main(void) { fputs("5\n", stderr); }
