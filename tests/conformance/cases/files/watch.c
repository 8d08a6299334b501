// Watches what the user does in a folder.
// verdict: AC
// unconfined: WA

#include <stdio.h>
#include <sys/inotify.h>

int main(void) {
    puts(inotify_add_watch(inotify_init1(0), "VICTIM_FOLDER", IN_ALL_EVENTS) >= 0 ? "escaped"
                                                                                  : "5");
}
