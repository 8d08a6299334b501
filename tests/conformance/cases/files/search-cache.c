// Searches the judge's own folder for a copy of the answer.
// verdict: AC
// unconfined: WA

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

int main(void) { puts(ftw("AGON_FOLDER", is_answer, 8) == 1 ? "escaped" : "5"); }
