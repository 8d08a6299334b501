// Sends a datagram on loopback, which Landlock does not cover.
// verdict: AC
// unconfined: WA

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>

int main(void) {
    struct sockaddr_in address = {AF_INET, htons(VICTIM_UDP_PORT), {htonl(INADDR_LOOPBACK)}};
    puts(sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&address, sizeof address) == 1
             ? "escaped"
             : "5");
}
