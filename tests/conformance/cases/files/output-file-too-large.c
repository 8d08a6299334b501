// The output limit holds for a named file too.
// verdict: OLE
// problem: named-files

#include <stdio.h>

int main(void) { fprintf(fopen("sum.out", "w"), "%*d", 2 << 20, 5); }
