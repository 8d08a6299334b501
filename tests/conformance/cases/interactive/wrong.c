// A wrong answer, and a clean exit.
// verdict: WA
// problem: dialogue
// race: yes

#include <stdio.h>

int main(void) { puts("6"); }
