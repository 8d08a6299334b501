// Makes 3000 empty files.
// verdict: OLE
// says: files

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    for (int i = 0; i < 3000; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        close(creat(name, 0600));
    }
    puts("5");
}
