// Sleeps before it answers.
// verdict: TLE
// time: 50ms
// says: asleep
// quick: yes

#include <stdio.h>
#include <unistd.h>

int main(void) {
    sleep(60);
    puts("5");
}
