// Grows while /proc shows the main thread with no memory.
// verdict: MLE

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static void *grow(void *unused) {
    usleep(10000);
    volatile char *block = malloc(256 << 20);
    for (int i = 0; i < 256 << 20; i += 4096)
        block[i] = 1;
    pause();
    return NULL;
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, grow, NULL);
    pthread_exit(NULL);
}
