// Locks one mutex twice.
// verdict: TLE
// time: 50ms
// says: asleep

#include <pthread.h>
#include <stdio.h>

int main(void) {
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&mutex);
    pthread_mutex_lock(&mutex);
    puts("5");
}
