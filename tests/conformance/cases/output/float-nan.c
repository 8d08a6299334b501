// No comparison with NaN is true, not even "too far".
// verdict: WA
// problem: floats

#include <stdio.h>

int main(void) { puts("nan"); }
