// A hundred threads at once, each with the default stack.
// verdict: AC
// quick: yes

#include <pthread.h>
#include <stdio.h>

static pthread_barrier_t all_started;

static void *work(void *unused) {
    pthread_barrier_wait(&all_started);
    return NULL;
}

int main(void) {
    pthread_t threads[100];
    pthread_barrier_init(&all_started, NULL, 100);
    for (int i = 0; i < 100; i++)
        if (pthread_create(&threads[i], NULL, work, NULL))
            return 1;
    for (int i = 0; i < 100; i++)
        pthread_join(threads[i], NULL);
    puts("5");
}
