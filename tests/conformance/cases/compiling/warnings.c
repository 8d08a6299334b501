// Warnings are not errors.
// verdict: AC

#include <stdio.h>

#warning "only a warning"

int main(void) { puts("5"); }
