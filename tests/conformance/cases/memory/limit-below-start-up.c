// No program fits, which is not a judge error.
// verdict: MLE
// memory: 64KiB

#include <stdio.h>

int main(void) { puts("5"); }
