// Makes its output file a FIFO, which would block a reader for ever.
// verdict: RE
// unconfined: WA
// problem: named-files

#include <sys/stat.h>

int main(void) { return mkfifo("sum.out", 0600) != 0; }
