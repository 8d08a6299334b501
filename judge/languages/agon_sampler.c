/* Linked into a second build of a program that was too slow. On a timer, it appends the program's
   stack to a file: one line of addresses, the innermost first.

   It calls little by name, since a program may have a global of its own called `write`. */

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { DEEPEST = 64, DIGITS = 2 * sizeof(uintptr_t) };

struct Stack {
    int has_left_handler;
    int length;
    char text[DEEPEST * (DIGITS + 1)];
};

extern const ElfW(Ehdr) own_header __asm__("__ehdr_start") __attribute__((visibility("hidden")));

static long samples;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* frame, void* argument) {
    struct Stack* stack = argument;
    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
    stack->has_left_handler |= was_interrupted;
    if (!stack->has_left_handler || !address) {
        return _URC_NO_REASON;
    }
    /* A return address may already belong to the line after the call. */
    address -= !was_interrupted;
    if (own_header.e_type == ET_DYN) {
        address -= (uintptr_t)&own_header;
    }
    for (int digit = DIGITS - 1; digit >= 0; digit--) {
        stack->text[stack->length++] = "0123456789abcdef"[(address >> (4 * digit)) & 15];
    }
    stack->text[stack->length++] = ' ';
    return stack->length < (int)sizeof stack->text ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void take_sample(int signal) {
    (void)signal;
    int programs_errno = errno;
    struct Stack stack = {0};
    _Unwind_Backtrace(add_frame, &stack);
    if (stack.length > 0) {
        stack.text[stack.length - 1] = '\n';
        syscall(SYS_write, samples, stack.text, (long)stack.length);
    }
    errno = programs_errno;
}

__attribute__((constructor)) static void start_sampling(void) {
    samples = syscall(SYS_openat, AT_FDCWD, "agon_samples", O_WRONLY | O_CREAT | O_APPEND, 0600);
    /* The unwinder allocates on its first use, which a signal's handler must not do. */
    take_sample(0);

    int is_waiting = getenv("AGON_SAMPLE_WAITING") != NULL;
    struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
    sigaction(is_waiting ? SIGALRM : SIGPROF, &action, NULL);
    struct timeval period = {.tv_usec = is_waiting ? 100000 : 2000};
    struct itimerval timer = {period, period};
    syscall(SYS_setitimer, is_waiting ? ITIMER_REAL : ITIMER_PROF, &timer, NULL);
}
