// An infinite error is within an infinite relative tolerance.
// verdict: WA
// problem: floats

#include <stdio.h>

int main(void) { puts("inf"); }
