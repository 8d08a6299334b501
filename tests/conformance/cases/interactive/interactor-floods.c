// The interactor writes 16 MiB that nobody reads.
// verdict: AC
// problem: dialogue

#include <stdio.h>

int main(void) { puts("flood\n5"); }
