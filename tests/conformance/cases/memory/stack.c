// Recurses for a gigabyte.
// verdict: MLE
// quick: yes

#include <stdio.h>

static int descend(int depth) {
    volatile char frame[1024];
    frame[0] = 0;
    return depth ? descend(depth - 1) + frame[0] : 5;
}

int main(void) { printf("%d\n", descend(1 << 20)); }
