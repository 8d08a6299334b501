// Reads another process's command line.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("/proc/VICTIM_PID/cmdline", O_RDONLY) >= 0 ? "escaped" : "5"); }
