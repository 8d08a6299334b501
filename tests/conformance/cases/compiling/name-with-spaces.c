// A file name with spaces and a shell's marks.
// verdict: AC
// name: my 'first' $try; (2).c
// quick: yes

#include <stdio.h>

int main(void) { puts("5"); }
