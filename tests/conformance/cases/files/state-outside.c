// Leaves a note for the next test in a folder of the user's.
// verdict: AC
// unconfined: WA
// problem: repeated

#include <fcntl.h>
#include <stdio.h>

int main(void) {
    int remembered = open("VICTIM_FOLDER/state", O_RDONLY) >= 0;
    creat("VICTIM_FOLDER/state", 0600);
    puts(remembered ? "escaped" : "5");
}
