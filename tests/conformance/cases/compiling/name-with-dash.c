// A file name that looks like a compiler's option.
// verdict: AC
// name: -o.c

#include <stdio.h>

int main(void) { putchar('5'); }
