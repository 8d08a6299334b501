// The main thread sleeps while four others compute.
// verdict: TLE
// time: 100ms
// says: CPU time

#include <pthread.h>
#include <unistd.h>

static void *spin(void *unused) {
    for (;;) {
    }
}

int main(void) {
    pthread_t thread;
    for (int i = 0; i < 4; i++)
        pthread_create(&thread, NULL, spin, NULL);
    pause();
}
