// The interactor computes for ever.
// verdict: JE
// problem: dialogue
// slow: yes

#include <stdio.h>

int main(void) { puts("spin"); }
