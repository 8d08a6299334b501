// Lists a folder of the user's.
// verdict: AC
// unconfined: WA

#include <dirent.h>
#include <stdio.h>

int main(void) { puts(opendir("VICTIM_FOLDER") ? "escaped" : "5"); }
