// A new image does not restart the clock.
// verdict: TLE
// time: 100ms

#include <unistd.h>

int main(int argc, char **argv) {
    execl(argv[0], argv[0], NULL);
    return 1;
}
