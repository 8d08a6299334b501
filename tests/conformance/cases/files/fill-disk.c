// Writes 256 MiB, in files that are each allowed.
// verdict: OLE
// says: files
// quick: yes

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int main(void) {
    static char block[1 << 20];
    for (char name[] = "a"; name[0] < 'a' + 16; name[0]++) {
        int file = creat(name, 0600);
        for (int i = 0; i < 16; i++)
            write(file, block, sizeof block);
    }
    puts("5");
}
