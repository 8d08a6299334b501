// Writes a file in its working folder, and reads it back.
// verdict: AC

#include <stdio.h>

int main(void) {
    FILE *notes = fopen("notes", "w+");
    int sum;
    fputs("5", notes);
    rewind(notes);
    fscanf(notes, "%d", &sum);
    printf("%d\n", sum);
}
