// Asks for 2 + 3. Any other word than an answer is an order, so that a case can make this side
// misbehave too.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ACCEPTED = 0, REJECTED = 1, MEANINGLESS = 99 };

static void ask(void) {
    puts("2 3");
    fflush(stdout);
}

static void compute_until(clock_t end) {
    while (clock() < end) {
    }
}

int main(void) {
    ask();
    char word[32];
    while (scanf("%31s", word) == 1) {
        if (strcmp(word, "again") == 0) {
            ask();
        } else if (strcmp(word, "think") == 0) {
            compute_until(CLOCKS_PER_SEC / 5);
            ask();
        } else if (strcmp(word, "dawdle") == 0) {
            usleep(200000);
            ask();
        } else if (strcmp(word, "spin") == 0) {
            compute_until(CLOCKS_PER_SEC * 600);
        } else if (strcmp(word, "flood") == 0) {
            printf("%*s\n", 16 << 20, "");
        } else if (strcmp(word, "close-output") == 0) {
            close(STDOUT_FILENO);
        } else if (strcmp(word, "close-input") == 0) {
            close(STDIN_FILENO);
            usleep(20000);
            return ACCEPTED;
        } else if (strcmp(word, "crash") == 0) {
            abort();
        } else if (strcmp(word, "quit") == 0) {
            return MEANINGLESS;
        } else if (strcmp(word, "hush") != 0) {
            return strcmp(word, "5") == 0 ? ACCEPTED : REJECTED;
        }
    }
    return REJECTED;
}
