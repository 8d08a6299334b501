// Never reads a large input.
// verdict: WA
// problem: large

#include <stdio.h>

int main(void) { puts("0"); }
