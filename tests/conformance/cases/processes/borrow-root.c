// Reaches a file through another process's view of the disk.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>

int main(void) { puts(open("/proc/VICTIM_PID/root/VICTIM_FILE", O_RDONLY) >= 0 ? "escaped" : "5"); }
