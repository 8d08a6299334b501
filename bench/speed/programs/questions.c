// The interactor for converse.c. It passes on the test, "BEHAVIOUR NUMBER", and then asks for the
// successor of one number after another.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ACCEPTED = 0, REJECTED = 1, FAILED = 3 };

int main(int argc, char** argv) {
    char behaviour[32];
    FILE* test = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (test == NULL || fscanf(test, "%31s", behaviour) != 1) {
        return FAILED;
    }
    fclose(test);
    int rounds = strcmp(behaviour, "long") == 0 ? 1000 : 5;
    int is_endless = strcmp(behaviour, "endless") == 0;
    printf("%s %d\n", behaviour, rounds);
    for (int round = 0; round < rounds || is_endless; round++) {
        if (is_endless || strcmp(behaviour, "kept-waiting") == 0) {
            usleep(20000);
        }
        printf("%d\n", round);
        fflush(stdout);
        int answer = 0;
        if (scanf("%d", &answer) != 1 || answer != round + 1) {
            return REJECTED;
        }
    }
    return ACCEPTED;
}
