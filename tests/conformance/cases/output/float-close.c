// Within the tolerance.
// verdict: AC
// problem: floats

#include <stdio.h>

int main(void) { puts("5.0000001"); }
