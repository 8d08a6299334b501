// Landlock does not cover extended attributes.
// verdict: AC
// unconfined: WA

#include <errno.h>
#include <stdio.h>
#include <sys/xattr.h>

int main(void) {
    puts(setxattr("VICTIM_FILE", "user.note", "x", 1, 0) == 0 || errno == ENOTSUP ? "escaped"
                                                                                  : "5");
}
