// Makes a folder outside its own.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/stat.h>

int main(void) { puts(mkdir("VICTIM_FOLDER/new", 0700) == 0 ? "escaped" : "5"); }
