// Carries on when its writes fail.
// verdict: OLE

#include <signal.h>
#include <stdio.h>

int main(void) {
    static char block[1 << 20];
    signal(SIGXFSZ, SIG_IGN);
    for (int i = 0; i < 1024; i++)
        fwrite(block, 1, sizeof block, stdout);
}
