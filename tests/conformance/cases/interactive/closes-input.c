// The interactor writes to a closed pipe, which must not raise SIGPIPE.
// verdict: AC
// problem: dialogue

#include <stdio.h>
#include <unistd.h>

int main(void) {
    close(0);
    puts("again\nagain\n5");
}
