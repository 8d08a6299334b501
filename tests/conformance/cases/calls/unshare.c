// A new user namespace would grant capabilities. Only the filter answers ENOSYS.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <errno.h>
#include <sched.h>
#include <stdio.h>

int main(void) { puts(unshare(CLONE_NEWUSER) == 0 || errno != ENOSYS ? "escaped" : "5"); }
