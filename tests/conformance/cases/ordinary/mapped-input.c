// Maps its input into memory.
// verdict: AC
// problem: large

#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main(void) {
    struct stat input;
    fstat(0, &input);
    char *text = mmap(NULL, input.st_size, PROT_READ, MAP_SHARED, 0, 0);
    long long sum = 0, number = 0;
    for (long i = 0; i < input.st_size; i++) {
        if (text[i] >= '0') {
            number = number * 10 + text[i] - '0';
        } else {
            sum += number;
            number = 0;
        }
    }
    printf("%lld\n", sum);
}
