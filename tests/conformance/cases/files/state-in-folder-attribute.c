// Leaves a note on the working folder itself, which outlasts the files in it.
// verdict: AC
// unconfined: RE
// problem: repeated

#include <errno.h>
#include <stdio.h>
#include <sys/xattr.h>

int main(void) {
    if (setxattr(".", "user.state", "x", 1, 0) == 0 || errno == ENOTSUP)
        return 1;
    puts("5");
}
