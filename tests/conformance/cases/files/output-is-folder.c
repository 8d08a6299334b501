// Makes its output file a folder.
// verdict: RE
// unconfined: WA
// problem: named-files

#include <sys/stat.h>

int main(void) { return mkdir("sum.out", 0700) != 0; }
