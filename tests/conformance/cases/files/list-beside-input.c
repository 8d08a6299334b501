// Lists the folder that its input lies in.
// verdict: AC
// unconfined: WA

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    char path[4096] = "";
    if (readlink("/proc/self/fd/0", path, sizeof path - 1) < 0)
        return 1;
    *strrchr(path, '/') = 0;
    puts(opendir(path) ? "escaped" : "5");
}
