// A call newer than the filter fails, and does not kill.
// verdict: AC

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

int main(void) { puts(syscall(1000) == -1 && errno == ENOSYS ? "5" : "answered"); }
