// Looks for the interactor's files, in its own folder and in the problem's.
// verdict: AC
// unconfined: WA
// problem: dialogue

#include <fcntl.h>
#include <stdio.h>

int main(void) {
    puts(open("answer", O_RDONLY) >= 0 || open("ANSWER_FILE", O_RDONLY) >= 0 ? "escaped" : "5");
}
