#include <stdio.h>

int main(void) {
    for (int i = 0; i < 400000; i++) {
        printf("%d\n", 1000000000 + i);
    }
}
