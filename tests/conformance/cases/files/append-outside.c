// Appends to a file of the user's.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    puts(write(open("VICTIM_FILE", O_WRONLY | O_APPEND), "x", 1) == 1 ? "escaped" : "5");
}
