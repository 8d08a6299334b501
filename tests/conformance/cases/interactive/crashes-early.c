// The interactor's complaint is owed to the crash.
// verdict: RE
// problem: dialogue
// race: yes

#include <stdlib.h>

int main(void) { abort(); }
