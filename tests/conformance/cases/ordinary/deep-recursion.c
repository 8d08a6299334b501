// Needs 40 MiB of stack.
// verdict: AC

#include <stdio.h>

static int descend(int depth) {
    volatile char frame[400];
    frame[0] = 0;
    return depth ? descend(depth - 1) + frame[0] : 5;
}

int main(void) { printf("%d\n", descend(100000)); }
