// spawn_loop PROGRAM OUTPUT INPUT...: runs the program on each input and does nothing else.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>

int main(int argc, char** argv) {
    for (int test = 3; test < argc; test++) {
        posix_spawn_file_actions_t streams;
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_addopen(&streams, 0, argv[test], O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&streams, 1, argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
        char* arguments[] = {argv[1], NULL};
        char* environment[] = {NULL};
        pid_t child = 0;
        int status = 0;
        if (posix_spawn(&child, argv[1], &streams, NULL, arguments, environment) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "%s failed on %s\n", argv[1], argv[test]);
            return 1;
        }
        posix_spawn_file_actions_destroy(&streams);
    }
    return 0;
}
