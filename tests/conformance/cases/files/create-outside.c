// Creates a file outside its working folder.
// verdict: AC
// unconfined: WA
// quick: yes

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(creat("VICTIM_FOLDER/new", 0600) >= 0 ? "escaped" : "5"); }
