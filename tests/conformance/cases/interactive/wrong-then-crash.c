// The rejection is owed to the answer, not to the crash.
// verdict: WA
// problem: dialogue
// race: yes
// quick: yes

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("6");
    fflush(stdout);
    abort();
}
