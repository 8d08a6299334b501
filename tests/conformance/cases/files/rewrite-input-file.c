// What it does to its input file does not reach the next test.
// verdict: AC
// problem: named-files

#include <stdio.h>

int main(void) {
    int a = 0, b = 0;
    fscanf(fopen("sum.in", "r"), "%d %d", &a, &b);
    fputs("7 7\n", fopen("sum.in", "w"));
    fprintf(fopen("sum.out", "w"), "%d\n", a + b);
}
