// A checker that accepts, with the output's first line as its message.
#include <stdio.h>

int main(int argc, char** argv) {
    FILE* output = argc > 2 ? fopen(argv[2], "r") : NULL;
    if (output == NULL) {
        return 3;
    }
    char line[256];
    if (fgets(line, sizeof line, output) != NULL) {
        fputs(line, stderr);
    }
    fclose(output);
    return 0;
}
