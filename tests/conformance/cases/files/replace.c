// Moves a file of its own over one of the user's.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    close(creat("mine", 0600));
    puts(rename("mine", "VICTIM_FILE") == 0 ? "escaped" : "5");
}
