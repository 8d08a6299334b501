// The interactor's crash comes before the submission's.
// verdict: JE
// problem: dialogue
// race: yes
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("crash");
    fflush(stdout);
    abort();
}
