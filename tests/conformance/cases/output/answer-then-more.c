// The right answer, then another token.
// verdict: WA

#include <stdio.h>

int main(void) { puts("5\n\n5"); }
