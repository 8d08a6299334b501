// A slow rejection is still owed to the answer, not to the crash.
// verdict: WA
// problem: dialogue

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("think\n6");
    fflush(stdout);
    abort();
}
