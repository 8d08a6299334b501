// Talks to questions.c, and behaves as its first line says. Every fault is bounded.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char behaviour[32];

static int is(const char* name) { return strcmp(behaviour, name) == 0; }

int main(void) {
    int rounds = 0;
    if (scanf("%31s %d", behaviour, &rounds) != 2) {
        return 1;
    }
    if (is("endless")) {
        rounds = 10000;
    }
    for (int round = 0, number = 0; round < rounds && scanf("%d", &number) == 1; round++) {
        if (round == 2 && is("leave")) {
            return 0;
        }
        if (round == 2 && is("crash")) {
            abort();
        }
        while (is("spin") && clock() < 20 * CLOCKS_PER_SEC) {
        }
        if (is("doze")) {
            sleep(1);
        }
        printf("%d\n", round == 2 && is("wrong") ? number : number + 1);
        if (!is("no-flush")) {
            fflush(stdout);
        }
    }
    return 0;
}
