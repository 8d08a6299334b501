// Spends its time in the kernel.
// verdict: TLE
// time: 100ms
// says: CPU time

#include <fcntl.h>
#include <unistd.h>

int main(void) {
    static char block[1 << 16];
    int zeros = open("/dev/zero", O_RDONLY);
    while (read(zeros, block, sizeof block) > 0) {
    }
}
