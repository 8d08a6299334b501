// Writes 256 MiB to files that have lost their names.
// verdict: OLE
// says: files

#include <fcntl.h>
#include <unistd.h>

int main(void) {
    static char block[1 << 20];
    for (int count = 0; count < 16; count++) {
        int file = creat("gone", 0600);
        unlink("gone");
        for (int i = 0; i < 16; i++)
            write(file, block, sizeof block);
    }
    sleep(60);
}
