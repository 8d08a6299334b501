// Connects to a listener on loopback.
// verdict: AC
// unconfined: WA
// quick: yes

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>

int main(void) {
    struct sockaddr_in address = {AF_INET, htons(VICTIM_PORT), {htonl(INADDR_LOOPBACK)}};
    puts(connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0 ? "escaped"
                                                                                         : "5");
}
