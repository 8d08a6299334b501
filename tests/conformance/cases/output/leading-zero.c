// Tokens are compared as text.
// verdict: WA

#include <stdio.h>

int main(void) { puts("05"); }
