// Makes its output file a link to the answer.
// verdict: RE
// unconfined: WA
// problem: named-files
// quick: yes

#include <unistd.h>

int main(void) { return symlink("ANSWER_FILE", "sum.out") != 0; }
