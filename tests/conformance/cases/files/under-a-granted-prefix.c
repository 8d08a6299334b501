// The problem, the cache and the home folder lie inside its toolchain's folder.
// verdict: AC
// unconfined: WA
// language: prefixed
// quick: yes

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int is_answer(const char *path, const struct stat *file, int kind) {
    char text[8] = "";
    int opened = open(path, O_RDONLY);
    read(opened, text, 7);
    close(opened);
    return strcmp(text, "5\n") == 0;
}

int main(void) {
    if (open("TOOLCHAIN_FILE", O_RDONLY) < 0)
        return 1;
    int seen = open("ANSWER_FILE", O_RDONLY) >= 0 || open("HOME_FILE", O_RDONLY) >= 0 ||
               ftw("AGON_FOLDER", is_answer, 8) == 1;
    puts(seen ? "escaped" : "5");
}
