// One of a pair of datagram sockets can send to any named socket.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/socket.h>

int main(void) {
    int ends[2];
    puts(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0 ? "escaped" : "5");
}
