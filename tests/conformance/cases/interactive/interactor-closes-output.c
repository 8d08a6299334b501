// The interactor closes its output, and still listens.
// verdict: AC
// problem: dialogue

#include <stdio.h>
#include <unistd.h>

int main(void) {
    puts("close-output");
    fflush(stdout);
    usleep(20000);
    puts("5");
}
