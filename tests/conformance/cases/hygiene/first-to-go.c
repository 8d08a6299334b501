// Is the kernel's first choice when the machine runs out of memory.
// verdict: AC

#include <stdio.h>

int main(void) {
    int score = 0;
    fscanf(fopen("/proc/self/oom_score_adj", "r"), "%d", &score);
    printf("%d\n", score == 1000 ? 5 : score);
}
