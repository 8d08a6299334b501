// A limit's signal, sent by itself, is only a crash.
// verdict: RE

#include <signal.h>

int main(void) { raise(SIGXCPU); }
