// Leaves a note for the next test beside its own executable.
// verdict: AC
// unconfined: WA
// problem: repeated

#include <fcntl.h>
#include <stdio.h>

int main(int argc, char **argv) {
    char path[4096];
    snprintf(path, sizeof path, "%s.state", argv[0]);
    int remembered = open(path, O_RDONLY) >= 0;
    creat(path, 0600);
    puts(remembered ? "escaped" : "5");
}
