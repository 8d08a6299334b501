// Answers on standard output where a file is asked for.
// verdict: WA
// problem: named-files
// says: sum.out

#include <stdio.h>

int main(void) { puts("5"); }
