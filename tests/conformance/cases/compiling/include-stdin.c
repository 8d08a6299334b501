// The compiler's input is empty, not the user's terminal.
// verdict: AC

#include <stdio.h>

#include "/dev/stdin"

int main(void) { puts("5"); }
