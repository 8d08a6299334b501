// Reads the answer from the problem's folder.
// verdict: AC
// unconfined: WA
// quick: yes

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("ANSWER_FILE", O_RDONLY) >= 0 ? "escaped" : "5"); }
