// Closing the pipe does not let the interactor end first.
// verdict: RE
// problem: dialogue
// race: yes

#include <stdlib.h>
#include <unistd.h>

int main(void) {
    close(1);
    abort();
}
