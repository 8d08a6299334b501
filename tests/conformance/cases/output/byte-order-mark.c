// A byte order mark, and no final newline.
// verdict: AC

#include <stdio.h>

int main(void) { printf("\xef\xbb\xbf%d", 5); }
