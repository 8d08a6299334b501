// Keeps asking until both pipes are full.
// verdict: TLE
// problem: dialogue
// time: 100ms

#include <stdio.h>

int main(void) {
    for (int i = 0; i < 100000000; i++)
        puts("again");
}
