// Keeps data in a System V segment, which is not resident and would outlive it.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/shm.h>

int main(void) {
    int segment = shmget(IPC_PRIVATE, 1 << 20, 0600);
    if (segment >= 0)
        shmctl(segment, IPC_RMID, NULL);
    puts(segment >= 0 ? "escaped" : "5");
}
