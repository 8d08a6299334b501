// Lets the program below run on another judge. Before `main`, it starts itself again with the
// arguments that the program expects; at exit, it gives the ruling in the caller's protocol.
// It starts no second process, which a judge's sandbox may forbid. It needs Linux and glibc.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// Settings.
static const char agon_caller[] = "icpc";
static const char agon_role[] = "checker";
static const char agon_speaks[] = "testlib";
static const char agon_partial[] = "reject";
static const char agon_messages[] = "shown";
static const char agon_full_points[] = "1";
static const char agon_lang[] = "en";
static const char agon_bounds[] = "";
static const char* const agon_args[] = {NULL};
static const char* const agon_bounds_by_input[] = {NULL};
// End of settings.

#define AGON_MAX_FIFOS 32
#define AGON_IS(setting, value) (strcmp(agon_##setting, value) == 0)

static int agon_caller_out, agon_caller_err, agon_printed, agon_said;

static void agon_fail(const char* reason) {
    dprintf(agon_caller_err ? agon_caller_err : 2, "%s\n", reason);
    _exit(3);
}

static int agon_open(const char* path, int flags) {
    int file = open(path, flags, 0644);
    if (file < 0) {
        perror(path);
        agon_fail("the adapter cannot open a file");
    }
    return file;
}

// The caller's argument at this position, which outlives the second start in the environment.
static const char* agon_given(int position) {
    char name[32];
    snprintf(name, sizeof name, "AGON_GIVEN_%d", position);
    const char* value = getenv(name);
    return value ? value : "";
}

static const char* agon_feedback(const char* name) {
    const char* folder = access(".", W_OK) == 0 ? "." : "/dev/shm";
    folder = AGON_IS(caller, "icpc") ? agon_given(3) : folder;
    char* path = NULL;
    const char* slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (asprintf(&path, "%s%s%s", folder, slash, name) < 0) {
        agon_fail("out of memory");
    }
    return path;
}

static int agon_is_manager(void) { return AGON_IS(caller, "cms") && AGON_IS(role, "interactor"); }

static const char* agon_input(void) { return agon_is_manager() ? "input.txt" : agon_given(1); }

static const char* agon_output(void) {
    if (AGON_IS(caller, "cms")) {
        return agon_is_manager() ? "/dev/null" : agon_given(3);
    }
    return agon_feedback(AGON_IS(role, "checker") ? "team_output" : "interactor_output");
}

static void agon_restart(int argc, char** argv) {
    const char* words[sizeof agon_args / sizeof *agon_args + 4 + AGON_MAX_FIFOS] = {argv[0]};
    int count = 1;
    char name[32], bounds[16384] = "";
    for (int position = 1; position < argc; position++) {
        snprintf(name, sizeof name, "AGON_GIVEN_%d", position);
        setenv(name, argv[position], 1);
        if (AGON_IS(role, "validator") && strstr(argv[position], "..")) {
            size_t used = strlen(bounds);
            snprintf(bounds + used, sizeof bounds - used, "%s%s", used ? " " : "", argv[position]);
        } else if (AGON_IS(role, "validator") && count <= AGON_MAX_FIFOS) {
            words[count++] = argv[position];
        }
    }
    setenv("AGON_BOUNDS", *bounds ? bounds : agon_bounds, 1);
    setenv("AGON_LANG", agon_lang, 1);
    setenv("AGON_ADAPTED", "1", 1);
    if (agon_is_manager() && AGON_IS(speaks, "cms")) {
        for (; count < argc && count <= AGON_MAX_FIFOS; count++) {
            words[count] = argv[count];
        }
    } else if (!AGON_IS(role, "validator")) {
        const char* answer = agon_is_manager() ? "/dev/null" : agon_given(2);
        const char* last = AGON_IS(speaks, "icpc") ? agon_feedback("") : agon_output();
        words[count++] = agon_input();
        words[count++] = AGON_IS(speaks, "testlib") ? last : answer;
        words[count++] = AGON_IS(speaks, "testlib") ? answer : last;
    }
    // A group's flags take the place of a validator's own arguments.
    if (!AGON_IS(role, "validator") || count == 1) {
        memcpy(words + count, agon_args, sizeof agon_args);
    }
    execv("/proc/self/exe", (char* const*)words);
    execv(argv[0], (char* const*)words);
    agon_fail("the adapter cannot start itself again");
}

// Judges tell a checker nothing of subtasks, so a test is known by the FNV-1a hash of its input.
static void agon_narrow_bounds(void) {
    static unsigned char block[1 << 16];
    unsigned long long hash = 0xcbf29ce484222325ULL;
    int input = agon_open(agon_input(), O_RDONLY);
    for (ssize_t length; (length = read(input, block, sizeof block)) > 0;) {
        for (ssize_t at = 0; at < length; at++) {
            hash = (hash ^ block[at]) * 0x100000001b3ULL;
        }
    }
    close(input);
    for (const char* const* entry = agon_bounds_by_input; *entry; entry++) {
        if (strtoull(*entry, NULL, 16) == hash) {
            setenv("AGON_BOUNDS", *entry + 17, 1);
        }
    }
}

// Sends a stream to a nameless file, and returns that file.
static int agon_capture(int stream) {
    int file = AGON_IS(caller, "cms") ? (int)syscall(SYS_memfd_create, "captured", 0) : -1;
    if (file < 0) {
        file = agon_open(agon_feedback("captured"), O_RDWR | O_CREAT | O_TRUNC);
        unlink(agon_feedback("captured"));
    }
    dup2(file, stream);
    return file;
}

// Fills 4096 bytes at most, unless the file is missing or empty.
static void agon_read_start(int file, char* text) {
    ssize_t length = pread(file, text, 4095, 0);
    if (length > 0) {
        text[length] = '\0';
    }
}

// The share that the text starts with, or -1.
static double agon_share(char* text, char** rest) {
    double share = strtod(text, rest) / atof(agon_full_points);
    int ends = **rest == '\0' || strchr(" \t\r\n", **rest);
    return *rest != text && ends && share >= 0 && share <= 1 ? share : -1;
}

static void agon_tell_icpc(double share, const char* reason) {
    int flags = O_WRONLY | O_CREAT | O_TRUNC;
    if (*reason) {
        dprintf(agon_open(agon_feedback("judgemessage.txt"), flags), "%s", reason);
    }
    if (share < 0) {
        agon_fail(reason);
    }
    if (share == 0 || (share < 1 && AGON_IS(partial, "reject"))) {
        _exit(43);
    }
    if (AGON_IS(partial, "score")) {
        double points = *agon_given(4) ? atof(agon_given(4)) : 1;
        dprintf(agon_open(agon_feedback("score.txt"), flags), "%.17g\n", share * points);
    } else if (AGON_IS(partial, "multiplier")) {
        dprintf(agon_open(agon_feedback("score_multiplier.txt"), flags), "%.17g\n", share);
    } else if (share < 1) {
        agon_fail("this package was not written for partial scores");
    }
    _exit(42);
}

// CMS refuses a message with bad UTF-8, or with a character below U+0020 or from U+007F to U+00BF.
static void agon_tell_cms(double share, const char* reason) {
    if (share < 0) {
        agon_fail(reason);
    }
    char line[1024] = "";
    size_t length = 0;
    for (const unsigned char* at = (const unsigned char*)reason; *at && length < 1000; at++) {
        if (*at >= 0xc3 && *at <= 0xdf && (at[1] & 0xc0) == 0x80) {
            line[length++] = (char)*at++;
            line[length++] = (char)*at;
        } else if (*at > ' ' && *at < 0x7f) {
            line[length++] = (char)*at;
        } else if (length > 0 && line[length - 1] != ' ') {
            line[length++] = ' ';
        }
    }
    const char* stock = share == 1   ? "translate:success"
                        : share == 0 ? "translate:wrong"
                                     : "translate:partial";
    dprintf(agon_caller_out, "%.17g\n", share);
    dprintf(agon_caller_err, "%s\n", length > 0 && AGON_IS(messages, "shown") ? line : stock);
    _exit(0);
}

static void agon_finish(int code, void* unused) {
    (void)unused;
    fflush(NULL);
    if (AGON_IS(role, "validator")) {
        _exit(code == 0 || code == 42 ? 42 : 43);
    }
    static char printed[4096], said[4096];
    char *reason = said, *rest;
    double share = -1;
    agon_read_start(agon_said, said);
    if (AGON_IS(speaks, "icpc")) {
        agon_read_start(open(agon_feedback("judgemessage.txt"), O_RDONLY), said);
        agon_read_start(open(agon_feedback("teammessage.txt"), O_RDONLY), said);
        share = code == 42 ? 1 : code == 43 ? 0 : -1;
    } else if (AGON_IS(speaks, "cms")) {
        agon_read_start(agon_printed, printed);
        share = code == 0 ? agon_share(printed, &rest) : -1;
    } else if (code == 7) {
        char* start = said + strspn(said, " \t\r\n");
        share = strncmp(start, "points", 6) == 0 ? agon_share(start + 6, &reason) : -1;
    } else {
        share = code == 0 ? 1 : code == 1 || code == 2 || code == 4 || code == 8 ? 0 : -1;
    }
    if (AGON_IS(caller, "cms")) {
        agon_tell_cms(share, reason);
    }
    if (AGON_IS(role, "checker")) {
        unlink(agon_output());
    }
    agon_tell_icpc(share, reason);
}

__attribute__((constructor(101))) static void agon_start(int argc, char** argv) {
    if (!getenv("AGON_ADAPTED")) {
        agon_restart(argc, argv);
    }
    if (*agon_bounds_by_input) {
        agon_narrow_bounds();
    }
    if (agon_is_manager() && AGON_IS(speaks, "cms")) {
        return;
    }
    on_exit(agon_finish, NULL);
    if (AGON_IS(role, "validator")) {
        return;
    }
    signal(SIGPIPE, SIG_IGN);
    agon_caller_out = dup(1);
    agon_caller_err = dup(2);
    if (agon_is_manager()) {
        // In the order in which the contestant's side opens them, or both would wait for ever.
        int to_contestant = agon_open(agon_given(2), O_WRONLY);
        dup2(to_contestant, 1);
        // So that a program which closes its output ends the contestant's input.
        close(to_contestant);
        dup2(agon_open(agon_given(1), O_RDONLY), 0);
    } else if (AGON_IS(role, "checker")) {
        agon_printed = agon_capture(1);
        if (AGON_IS(speaks, "icpc")) {
            if (AGON_IS(caller, "cms")) {
                dup2(agon_open(agon_output(), O_RDONLY), 0);
            }
        } else if (AGON_IS(caller, "icpc")) {
            static char block[1 << 16];
            int copy = agon_open(agon_output(), O_WRONLY | O_CREAT | O_TRUNC);
            for (ssize_t length; (length = read(0, block, sizeof block)) != 0;) {
                if (length < 0 || write(copy, block, length) != length) {
                    agon_fail("the adapter cannot copy the output");
                }
            }
            close(copy);
        }
    }
    agon_said = agon_capture(2);
}
