// Reads "MILLISECONDS MEBIBYTES", uses that much CPU and memory, drains its input, and prints
// what it saw of itself. The peak is 0 where the sandbox hides /proc.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static long cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static long peak_kib(void) {
    long peak = 0;
    FILE* status = fopen("/proc/self/status", "r");
    if (status != NULL) {
        char line[256];
        while (fgets(line, sizeof line, status) && sscanf(line, "VmHWM: %ld", &peak) != 1) {
        }
        fclose(status);
    }
    return peak;
}

int main(void) {
    static char block[1 << 16];
    long milliseconds = 0;
    size_t mebibytes = 0;
    if (scanf("%ld %zu", &milliseconds, &mebibytes) != 2) {
        return 1;
    }
    volatile char* memory = malloc((mebibytes << 20) + 1);
    if (memory == NULL) {
        return 1;
    }
    for (size_t at = 0; at < mebibytes << 20; at += 4096) {
        memory[at] = 1;
    }
    while (fread(block, 1, sizeof block, stdin) == sizeof block) {
    }
    while (cpu_microseconds() < milliseconds * 1000) {
        for (volatile int step = 0; step < 20000; step++) {
        }
    }
    long peak = peak_kib();
    free((void*)memory);
    printf("cpu_us=%ld peak_kib=%ld\n", cpu_microseconds(), peak);
    return 0;
}
