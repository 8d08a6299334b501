// Reads, and never says anything.
// verdict: TLE
// problem: dialogue
// time: 50ms
// quick: yes

#include <stdio.h>

int main(void) {
    while (getchar() != EOF) {
    }
}
