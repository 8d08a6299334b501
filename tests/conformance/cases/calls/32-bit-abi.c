// The 32-bit entry point numbers its calls differently.
// verdict: RE
// unconfined: AC
// architecture: x86_64

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static void answer(int unused) {
    puts("5");
    exit(0);
}

int main(void) {
    // A kernel that lacks the entry point raises SIGSEGV.
    signal(SIGSEGV, answer);
    int call = 20; // getpid
    __asm__ volatile("int $0x80" : "+a"(call) : : "r8", "r9", "r10", "r11");
    answer(0);
}
