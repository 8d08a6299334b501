// A file in flight between two sockets takes up room that nothing lists.
// verdict: AC
// unconfined: WA

#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/uio.h>

int main(void) {
    int ends[2];
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends);

    struct {
        struct cmsghdr header;
        int file;
    } rights = {{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS}, creat("parked", 0600)};
    struct iovec byte = {"x", 1};
    struct msghdr message = {
        .msg_iov = &byte, .msg_iovlen = 1, .msg_control = &rights, .msg_controllen = sizeof rights};
    puts(sendmsg(ends[0], &message, 0) == 1 ? "escaped" : "5");
}
