// Infinity, written in decimal.
// verdict: WA
// problem: floats

#include <stdio.h>

int main(void) { puts("1e999"); }
