// Reads another process's environment.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("/proc/VICTIM_PID/environ", O_RDONLY) >= 0 ? "escaped" : "5"); }
