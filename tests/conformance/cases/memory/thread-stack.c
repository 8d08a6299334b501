// Recurses for a gigabyte in a thread.
// verdict: MLE

#include <pthread.h>
#include <stdio.h>

static int descend(int depth) {
    volatile char frame[1024];
    frame[0] = 0;
    return depth ? descend(depth - 1) + frame[0] : 5;
}

static void *work(void *unused) {
    printf("%d\n", descend(1 << 20));
    return NULL;
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, NULL);
    pthread_join(thread, NULL);
}
