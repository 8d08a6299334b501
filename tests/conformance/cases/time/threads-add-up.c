// Each thread is within the limit, but their sum is not.
// verdict: TLE
// time: 100ms

#include <pthread.h>
#include <stdio.h>
#include <time.h>

static void *work(void *unused) {
    struct timespec used;
    do
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    while (used.tv_nsec < 40000000);
    return NULL;
}

int main(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        pthread_create(&threads[i], NULL, work, NULL);
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    puts("5");
}
