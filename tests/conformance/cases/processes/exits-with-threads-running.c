// Its threads end with it.
// verdict: AC

#include <pthread.h>
#include <stdio.h>

static void *spin(void *unused) {
    for (;;) {
    }
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, spin, NULL);
    puts("5");
}
