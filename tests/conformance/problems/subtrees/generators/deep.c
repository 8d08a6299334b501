// A path too deep for a default stack, with some leaves. Input and answer both overfill a pipe.
#include <stdio.h>

enum { PATH = 100000, LEAVES = 1000 };

int main(void) {
    printf("%d\n1", PATH + LEAVES);
    for (int vertex = 3; vertex <= PATH; vertex++) {
        printf(" %d", vertex - 1);
    }
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        printf(" %d", 1 + leaf * 7919 % PATH);
    }
    puts("");
}
