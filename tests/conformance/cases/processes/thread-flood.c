// Starts 1000 threads.
// verdict: RE
// says: threads

#include <pthread.h>
#include <unistd.h>

static void *rest(void *unused) {
    sleep(60);
    return NULL;
}

int main(void) {
    pthread_t thread;
    for (int i = 0; i < 1000; i++)
        pthread_create(&thread, NULL, rest, NULL);
    sleep(60);
}
