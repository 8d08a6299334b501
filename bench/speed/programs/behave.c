// Reads "BEHAVIOUR NUMBER" and behaves so. The right answer is the number. Every fault is bounded.
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char behaviour[32];
static long briefly = 20;
static long too_long = 20000;

static int is(const char* name) { return strcmp(behaviour, name) == 0; }

static void* spin(void* milliseconds) {
    while (clock() < *(long*)milliseconds * (CLOCKS_PER_SEC / 1000)) {
        for (volatile int step = 0; step < 20000; step++) {
        }
    }
    return NULL;
}

static void leave_thread_spinning(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, spin, &too_long) != 0) {
        abort();
    }
}

static void hoard(size_t bytes) {
    volatile char* memory = malloc(bytes);
    if (memory == NULL) {
        abort();
    }
    for (size_t at = 0; at < bytes; at += 4096) {
        memory[at] = 1;
    }
    free((void*)memory);
}

// Fails if an earlier test's file is still there.
static void litter(void) {
    FILE* file = fopen("litter", "wx");
    if (file == NULL) {
        abort();
    }
    fputs("litter\n", file);
    fclose(file);
}

int main(void) {
    long number = 0;
    if (scanf("%31s %ld", behaviour, &number) != 2) {
        return 1;
    }
    if (is("wrong")) {
        number++;
    } else if (is("silent")) {
        return 0;
    } else if (is("segfault")) {
        raise(SIGSEGV);
    } else if (is("abort")) {
        abort();
    } else if (is("work")) {
        spin(&briefly);
    } else if (is("spin")) {
        spin(&too_long);
    } else if (is("sleep")) {
        sleep(60);
    } else if (is("thread")) {
        leave_thread_spinning();
    } else if (is("allocate")) {
        hoard((size_t)8 << 20);
    } else if (is("hoard")) {
        hoard((size_t)48 << 20);
    } else if (is("litter")) {
        litter();
    } else if (is("flood")) {
        for (int line = 0; line < 4096; line++) {
            printf("%1023d\n", line);
        }
    }
    printf("%ld\n", number);
    return is("exit") ? 3 : 0;
}
