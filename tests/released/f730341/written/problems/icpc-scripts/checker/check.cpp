#include <stdio.h>

int main(int, char** argv) {
    long found, wanted;
    if (fscanf(fopen(argv[2], "r"), "%ld", &wanted) != 1) return 1;
    return scanf("%ld", &found) == 1 && found == wanted ? 42 : 43;
}
