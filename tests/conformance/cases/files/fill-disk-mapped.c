// Writes 256 MiB to files that only a mapping keeps alive.
// verdict: OLE
// says: files

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

int main(void) {
    static char block[1 << 20];
    for (int count = 0; count < 16; count++) {
        int file = open("gone", O_RDWR | O_CREAT, 0600);
        unlink("gone");
        for (int i = 0; i < 16; i++)
            write(file, block, sizeof block);
        mmap(NULL, 1, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
    }
    sleep(60);
}
