// A SIGKILL that is not the judge's is no time or memory limit.
// verdict: RE

#include <signal.h>

int main(void) { raise(SIGKILL); }
