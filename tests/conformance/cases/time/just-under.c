// Uses most of its time.
// verdict: AC
// time: 200ms
// quick: yes

#include <stdio.h>
#include <time.h>

int main(void) {
    while (clock() < CLOCKS_PER_SEC * 170 / 1000) {
    }
    puts("5");
}
