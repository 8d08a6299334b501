// Globals of over 2 GiB are beyond the linker's addressing.
// verdict: CE
// architecture: x86_64

#include <stdio.h>

volatile int first[100000][100000], second[100000][100000];

int main(void) {
    first[1][1] = 2;
    second[1][1] = 3;
    printf("%d\n", first[1][1] + second[1][1]);
}
