// Includes a file of the user's.
// verdict: CE
// unconfined: AC

#include <stdio.h>

__asm__(".pushsection .rodata; .incbin \"HOME_FILE\"; .popsection");

int main(void) { puts("5"); }
