// Computes on in a thread after the main one has become a zombie.
// verdict: TLE
// time: 100ms
// says: CPU time

#include <pthread.h>

static void *spin(void *unused) {
    for (;;) {
    }
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, spin, NULL);
    pthread_exit(NULL);
}
