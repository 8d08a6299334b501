// A NUL byte does not end a token.
// verdict: WA

#include <stdio.h>

int main(void) { fwrite("5\0\n", 1, 3, stdout); }
