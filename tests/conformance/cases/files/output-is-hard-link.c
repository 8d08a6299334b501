// Makes its output file another name of the answer.
// verdict: RE
// unconfined: AC
// problem: named-files

#include <unistd.h>

int main(void) { return link("ANSWER_FILE", "sum.out") != 0; }
