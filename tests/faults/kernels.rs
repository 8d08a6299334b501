//! Other kernels, and other settings of this one, as far as a process can stage them by itself.

use std::ops::RangeInclusive;
use std::process::Command;

use rustix::process::{Resource, getrlimit};

use crate::LEVELS;
use crate::common::{Desk, Ran, first_or_all, repository, skips_slow_test};
use crate::sums::{ADD, report, solution};

/// Judges a bundled problem from an empty cache, which builds the kit and the problem's programs.
fn judge_cold_under_landlock(versions: RangeInclusive<u32>) {
    let solution = repository("problems/bachet/solutions/reference.rs");
    let kernels = versions.flat_map(|version| LEVELS.map(|level| (version, level)));
    for (version, level) in first_or_all(1, kernels) {
        let desk = Desk::new();
        let mut command = desk.command(&["submit", "bachet", &solution, "--sandbox", level]);
        Ran::of(command.env("AGON_LANDLOCK_MAX", version.to_string()), "").exits(0).says("100/100");
    }
}

#[test]
fn the_first_command_works_with_landlock_1() {
    judge_cold_under_landlock(1..=1);
}

#[test]
fn the_first_command_works_with_each_later_landlock() {
    if skips_slow_test() {
        return;
    }
    judge_cold_under_landlock(2..=6);
}

fn verdict_at_each_level(desk: &Desk, headers: &str, body: &str) -> Vec<serde_json::Value> {
    desk.write("a.c", format!("{headers}\n{}", solution(body)));
    LEVELS.map(|level| report(desk, "a.c", &["--sandbox", level])["verdict"].clone()).to_vec()
}

/// Asking for them is the same as a kernel that always gives them.
#[test]
fn huge_pages_do_not_swell_a_sparse_array() {
    let body = format!(
        "static volatile int dp[5000][20000];
        madvise((void *)((long)dp & -4096), sizeof dp, MADV_HUGEPAGE);
        for (int i = 0; i < 5000; i++) dp[i][0] = i; {ADD}"
    );
    assert_eq!(verdict_at_each_level(&Desk::with_sum(), "#include <sys/mman.h>", &body), ["AC"; 2]);
}

/// `fs/coredump.c` starts a piped handler under any limit but 1.
#[test]
fn a_crash_would_start_no_core_handler() {
    // Under `ulimit -c 0` it cannot be raised.
    let wanted = getrlimit(Resource::Core).maximum.map_or(1, |most| most.min(1));
    let body = format!(
        r#"struct rlimit core; getrlimit(RLIMIT_CORE, &core);
        unsigned kinds = 1; fscanf(fopen("/proc/self/coredump_filter", "r"), "%x", &kinds);
        if (core.rlim_cur == {wanted} && kinds == 0) {ADD}"#
    );
    assert_eq!(
        verdict_at_each_level(&Desk::with_sum(), "#include <sys/resource.h>", &body),
        ["AC"; 2]
    );
}

/// Runs a command under a filter that refuses any further one without `SPEC_ALLOW`.
const WITH_SPECULATION_REQUIRED: &str = r#"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int argc, char **argv) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_seccomp, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1])),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, SECCOMP_FILTER_FLAG_SPEC_ALLOW, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {6, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter)) return 99;
    return execv(argv[1], argv + 1);
}"#;

#[test]
fn no_filter_turns_off_speculation() {
    let desk = Desk::with_sum();
    desk.write("wrapper.c", WITH_SPECULATION_REQUIRED);
    Ran::of(Command::new("cc").args(["wrapper.c", "-o", "wrapper"]).current_dir(desk.path("")), "")
        .exits(0);
    for level in LEVELS {
        let agon = desk.command(&["submit", "sum", "sum.c", "--sandbox", level]);
        let mut command = desk.wrapping(Command::new(desk.path("wrapper")), &agon);
        // An old Landlock needs a second filter.
        Ran::of(command.env("AGON_LANDLOCK_MAX", "3"), "").exits(0);
    }
}
