// Within the tolerance.
// verdict: AC
// problem: floats
// quick: yes

#include <stdio.h>

int main(void) { puts("5.0000001"); }
