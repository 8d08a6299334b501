// The right answer, but a failing exit code.
// verdict: RE
// says: code 3
// quick: yes

#include <stdio.h>

int main(void) {
    puts("5");
    return 3;
}
