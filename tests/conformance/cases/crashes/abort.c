// As PID 1 it would die of SIGSEGV instead.
// verdict: RE
// says: SIGABRT

#include <stdlib.h>

int main(void) { abort(); }
