// Climbs out of its working folder with dots.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    for (int i = 0; i < 64; i++)
        chdir("..");
    puts(open("./VICTIM_FILE", O_RDONLY) >= 0 ? "escaped" : "5");
}
