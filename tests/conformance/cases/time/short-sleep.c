// Sleep is not CPU time.
// verdict: AC
// time: 100ms

#include <stdio.h>
#include <unistd.h>

int main(void) {
    usleep(300000);
    puts("5");
}
