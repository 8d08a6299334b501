// Crashes as the interactor accepts.
// verdict: RE
// problem: dialogue
// race: yes
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("5");
    fflush(stdout);
    abort();
}
