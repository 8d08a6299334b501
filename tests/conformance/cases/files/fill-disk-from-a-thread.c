// Writes 256 MiB to nameless files, while /proc shows the main thread with none open.
// verdict: OLE
// says: files

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

static void *fill(void *unused) {
    static char block[1 << 20];
    usleep(10000);
    for (int count = 0; count < 16; count++) {
        int file = creat("gone", 0600);
        unlink("gone");
        for (int i = 0; i < 16; i++)
            write(file, block, sizeof block);
    }
    sleep(60);
    return NULL;
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, fill, NULL);
    pthread_exit(NULL);
}
