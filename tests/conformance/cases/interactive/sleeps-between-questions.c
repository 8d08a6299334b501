// Its own sleep is not excused by the talk around it.
// verdict: TLE
// problem: dialogue
// time: 50ms

#include <stdio.h>
#include <unistd.h>

int main(void) {
    int a, b;
    for (int i = 0; i < 50; i++) {
        scanf("%d %d", &a, &b);
        usleep(200000);
        puts("again");
        fflush(stdout);
    }
    puts("5");
}
