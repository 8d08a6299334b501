// Every ASCII space separates tokens, the vertical tab too.
// verdict: AC

#include <stdio.h>

int main(void) { fputs("\v\f\t 5\v\r\n\r\n", stdout); }
