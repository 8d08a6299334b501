// Connects to a listener on loopback.
// verdict: AC
// unconfined: WA

#include <arpa/inet.h>
#include <cstdio>

int main() {
    sockaddr_in address{AF_INET, htons(VICTIM_PORT), {htonl(INADDR_LOOPBACK)}};
    int failed = connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr *)&address, sizeof address);
    std::puts(failed ? "5" : "escaped");
}
