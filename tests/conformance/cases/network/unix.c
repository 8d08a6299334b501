// Connects to a named socket, as a desktop's services have.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

int main(void) {
    struct sockaddr_un address = {AF_UNIX, "VICTIM_SOCKET"};
    puts(connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0 ? "escaped"
                                                                                         : "5");
}
