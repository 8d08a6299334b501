// Outside the tolerance.
// verdict: WA
// problem: floats

#include <stdio.h>

int main(void) { puts("5.001"); }
