// A file name in Greek.
// verdict: AC
// name: άθροισμα.c

#include <stdio.h>

int main(void) { printf("%d\n", 5); }
