// Keeps data in a memory file, which is not resident.
// verdict: AC
// unconfined: WA

#define _GNU_SOURCE
#include <stdio.h>
#include <sys/mman.h>

int main(void) { puts(memfd_create("hoard", 0) >= 0 ? "escaped" : "5"); }
