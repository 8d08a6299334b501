//! The seccomp filter: a list of allowed calls. Every other call fails with `ENOSYS` instead of
//! killing the program, which is what C libraries expect of a call that is newer than the kernel.
//!
//! Left out on purpose: sockets, io_uring, ptrace, keyrings, namespaces and mounts; memfd and System
//! V memory, which escape measurement; `clone3` and `openat2`, whose flags a filter cannot read; and
//! changes of mode, owner, dates and attributes, which Landlock does not cover.

use std::collections::BTreeMap;
use std::os::fd::{FromRawFd, OwnedFd};

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::pass::{self, Pass};
use super::{Result, Step};

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Files. Which ones is a matter for the mounts and Landlock.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_close, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_unlinkat,
    SYS_renameat2, SYS_umask, SYS_copy_file_range, SYS_splice, SYS_sendto, SYS_recvmsg, SYS_recvfrom,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Waiting and time.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres,
    SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getitimer, SYS_setitimer, SYS_timer_create,
    SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime,
    SYS_sched_yield, SYS_restart_syscall,
    // Signals. The PID namespace, Landlock or `confine_signals` decides whom they reach.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_kill, SYS_tgkill, SYS_tkill,
    // The process itself.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid,
    SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_uname,
    SYS_sysinfo, SYS_getrandom, SYS_getcpu, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
    // These can only take rights away.
    SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// Older twins of calls above, most of which newer architectures lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod legacy {
    use libc::*;
    pub const ALWAYS: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_unlink,
        SYS_rename, SYS_renameat, SYS_sendfile, SYS_fadvise64, SYS_poll, SYS_select, SYS_epoll_create,
        SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_arch_prctl, SYS_getrlimit, SYS_setrlimit,
        SYS_getpgrp,
    ];
    pub const FORKING: &[c_long] = &[SYS_fork, SYS_vfork, SYS_mkdir, SYS_rmdir, SYS_link, SYS_symlink];
    pub const PRETENDED: &[c_long] = &[SYS_chmod, SYS_utime, SYS_utimes];
    pub const OPEN: &[c_long] = &[SYS_open];
    pub const STAT: &[c_long] = &[SYS_stat, SYS_lstat];
}

#[cfg(not(target_arch = "x86_64"))]
mod legacy {
    pub const ALWAYS: &[libc::c_long] = super::GENERIC_LEGACY;
    pub const FORKING: &[libc::c_long] = &[];
    pub use {FORKING as OPEN, FORKING as PRETENDED, FORKING as STAT};
}

/// `renameat`, `sendfile`, `getrlimit`, `setrlimit` and `fadvise64` in the kernel's generic table,
/// which aarch64 uses. The libc crate does not name them all.
#[cfg(any(test, not(target_arch = "x86_64")))]
const GENERIC_LEGACY: &[c_long] = &[38, 71, 163, 164, 223];

const FORKING: &[c_long] = &[SYS_mkdirat, SYS_linkat, SYS_symlinkat, SYS_flock];

/// Linkers stop when these fail, so for compilers they succeed and do nothing.
const PRETENDED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_utimensat];

/// A test of one argument: its position, a mask, and the value that the masked bits must have.
type Test = (u8, c_int, c_int);
const ALL_BITS: c_int = -1;

/// Calls, each with the alternative sets of tests under which it matches. None means always.
#[derive(Default)]
struct Calls(BTreeMap<c_long, Vec<SeccompRule>>);

pub fn install(pass: Pass, own_socket: c_int, may_fork: bool) -> Result<()> {
    let mut allowed = Calls::default();
    allowed.restricted(may_fork)?;
    // A file in flight between two sockets would take up room unseen.
    allowed.any_of(SYS_sendmsg, 0, &[own_socket])?;
    for call in pass::CALLS {
        allowed.when(call, vec![pass_is(SeccompCmpOp::Eq, pass)?])?;
    }
    allowed.always(&[ALWAYS, legacy::ALWAYS]);
    if may_fork {
        allowed.always(&[FORKING, legacy::FORKING, PRETENDED, legacy::PRETENDED]);
        // Go's linker needs it. Without flags it sets the file's size, and so obeys the limit on that.
        allowed.any_of(SYS_fallocate, 1, &[0])?;
        let mut pretended = Calls::default();
        for &call in PRETENDED.iter().chain(legacy::PRETENDED) {
            pretended.when(call, vec![pass_is(SeccompCmpOp::Ne, pass)?])?;
        }
        pretended.apply(SeccompAction::Errno(0), SeccompAction::Allow)?;
    }
    allowed.apply(SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

/// Makes a request for another stack limit succeed and do nothing. For a machine whose own limit
/// would refuse the unlimited stack that contestants' templates ask for.
pub fn pretend_stack_limits() -> Result<()> {
    let argument = |position, comparison, value| {
        SeccompCondition::new(position, SeccompCmpArgLen::Qword, comparison, value).step("seccomp")
    };
    let is_stack = argument(1, SeccompCmpOp::Eq, RLIMIT_STACK.into())?;
    let only_sets = argument(3, SeccompCmpOp::Eq, 0)?;
    let mut pretended = Calls::default();
    pretended.when(SYS_prlimit64, vec![is_stack, only_sets])?;
    pretended.apply(SeccompAction::Errno(0), SeccompAction::Allow)
}

/// Before Landlock 6 nothing else keeps signals in. The filter names the process, so each run
/// installs its own.
pub fn confine_signals(own_pid: i32) -> Result<()> {
    let target_is_not = |pid: i32| {
        SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, pid as u64)
            .step("seccomp")
    };
    let mut denied = Calls::default();
    for call in [SYS_kill, SYS_tgkill, SYS_tkill] {
        denied.when(call, vec![target_is_not(own_pid)?, target_is_not(0)?])?;
    }
    denied.apply(SeccompAction::Errno(EPERM as u32), SeccompAction::Allow)
}

/// Holds each call that could tell a file's size, until the listener that it gives has answered.
pub fn report_stat_calls() -> Result<OwnedFd> {
    let mut reported = Calls::default();
    reported.always(&[&[SYS_newfstatat, SYS_statx], legacy::STAT]);
    for (call, flags) in open_calls() {
        reported.with(call, &[(flags, O_PATH | O_DIRECTORY, O_PATH)])?;
    }
    // seccompiler has no name for the action, so another holds its place.
    let mut program = reported.compile(SeccompAction::Log, SeccompAction::Allow)?;
    for instruction in &mut program {
        if u32::from(instruction.code) == BPF_RET | BPF_K && instruction.k == SECCOMP_RET_LOG {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    let listener = load(&program, SECCOMP_FILTER_FLAG_NEW_LISTENER)?;
    // SAFETY: with that flag, the kernel gives a new descriptor.
    Ok(unsafe { OwnedFd::from_raw_fd(listener as c_int) })
}

/// Each with the position of its flags.
fn open_calls() -> impl Iterator<Item = (c_long, u8)> {
    legacy::OPEN.iter().map(|&call| (call, 1)).chain([(SYS_openat, 2)])
}

fn load(program: &BpfProgram, flags: c_ulong) -> Result<c_long> {
    let program =
        sock_fprog { len: program.len() as u16, filter: program.as_ptr().cast_mut().cast() };
    // Without this flag, kernels before 5.16 turn off store speculation, which slows programs.
    let flags = flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: seccompiler's instructions have the kernel's layout, and the kernel copies them.
    let installed =
        unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &raw const program) };
    pass::check(installed).step("installing the seccomp filter")
}

fn pass_is(comparison: SeccompCmpOp, pass: Pass) -> Result<SeccompCondition> {
    SeccompCondition::new(5, SeccompCmpArgLen::Qword, comparison, pass.0).step("seccomp")
}

impl Calls {
    /// The calls that are harmless only with certain arguments.
    fn restricted(&mut self, may_fork: bool) -> Result<()> {
        let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC;
        let thread = if may_fork { 0 } else { CLONE_THREAD | CLONE_FILES };
        self.with(SYS_clone, &[(0, namespaces | CLONE_PARENT | thread, thread)])?;

        // Before Landlock 3, O_TRUNC empties a file that is opened only to read. O_TMPFILE would
        // make a file that the working folder does not list.
        let unlisted = O_TMPFILE & !O_DIRECTORY;
        for (call, flags) in open_calls() {
            self.with(call, &[(flags, unlisted | O_ACCMODE | O_TRUNC, O_RDONLY)])?;
            self.with(call, &[(flags, unlisted | O_ACCMODE, O_WRONLY)])?;
            self.with(call, &[(flags, unlisted | O_ACCMODE, O_RDWR)])?;
        }
        #[cfg(target_arch = "x86_64")]
        self.always(&[&[SYS_creat]]);

        // Shared anonymous pages keep their contents after leaving the resident set.
        self.with(SYS_mmap, &[(3, MAP_SHARED, 0)])?;
        self.with(SYS_mmap, &[(3, MAP_ANONYMOUS, 0)])?;

        // Rust's `Command` and Java's channels make a connected pair. A datagram pair could also
        // send to a named socket.
        for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
            self.with(SYS_socketpair, &[(0, ALL_BITS, AF_UNIX), (1, 0xf, kind)])?;
        }
        self.with(SYS_close_range, &[(2, CLOSE_RANGE_UNSHARE as c_int, 0)])?;
        self.any_of(SYS_prlimit64, 0, &[0])?;
        self.any_of(SYS_sched_setaffinity, 0, &[0])?;
        self.any_of(
            SYS_ioctl,
            1,
            &[TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX].map(|code| code as c_int),
        )?;
        self.any_of(
            SYS_prctl,
            0,
            &[PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS, PR_GET_DUMPABLE],
        )?;
        // Not F_SETOWN, which sends signals, nor leases and locks, which hold up other processes.
        self.any_of(SYS_fcntl, 1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL])
    }

    fn always(&mut self, lists: &[&[c_long]]) {
        self.0.extend(lists.concat().into_iter().map(|call| (call, Vec::new())));
    }

    fn any_of(&mut self, call: c_long, position: u8, values: &[c_int]) -> Result<()> {
        values.iter().try_for_each(|&value| self.with(call, &[(position, ALL_BITS, value)]))
    }

    fn with(&mut self, call: c_long, tests: &[Test]) -> Result<()> {
        let condition = |&(position, mask, value): &Test| {
            let masked = SeccompCmpOp::MaskedEq((mask as u32).into());
            SeccompCondition::new(position, SeccompCmpArgLen::Dword, masked, (value as u32).into())
                .step("seccomp")
        };
        self.when(call, tests.iter().map(condition).collect::<Result<_>>()?)
    }

    fn when(&mut self, call: c_long, conditions: Vec<SeccompCondition>) -> Result<()> {
        self.0.entry(call).or_default().push(SeccompRule::new(conditions).step("seccomp")?);
        Ok(())
    }

    fn apply(self, on_match: SeccompAction, otherwise: SeccompAction) -> Result<()> {
        load(&self.compile(on_match, otherwise)?, 0).map(drop)
    }

    fn compile(self, on_match: SeccompAction, otherwise: SeccompAction) -> Result<BpfProgram> {
        let architecture = std::env::consts::ARCH.try_into().step("seccomp")?;
        let filter =
            SeccompFilter::new(self.0, otherwise, on_match, architecture).step("seccomp")?;
        BpfProgram::try_from(filter).step("seccomp")
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use std::collections::BTreeSet;

    use super::{GENERIC_LEGACY, legacy};

    /// The names and numbers in one of the kernel's headers.
    fn calls(header: &str) -> Option<Vec<(String, i64)>> {
        let folders = ["/usr/include", "/usr/include/x86_64-linux-gnu"];
        let text =
            folders.iter().find_map(|at| std::fs::read_to_string(format!("{at}/{header}")).ok())?;
        let call = |line: &str| {
            let (_, definition) = line.strip_prefix("#define __NR")?.split_once('_')?;
            let (name, number) = definition.split_once(char::is_whitespace)?;
            Some((name.to_owned(), number.trim().parse().ok()?))
        };
        Some(text.lines().filter_map(call).collect())
    }

    #[test]
    fn aarch64_is_allowed_each_older_call_that_it_has() {
        let (Some(ours), Some(generic)) = (calls("asm/unistd_64.h"), calls("asm-generic/unistd.h"))
        else {
            assert!(std::env::var_os("AGON_NO_SKIP").is_none(), "no kernel headers");
            return eprintln!("skipped: the kernel's headers are not installed");
        };
        let is_allowed = |name: &String| {
            ours.iter().any(|(own, number)| own == name && legacy::ALWAYS.contains(number))
        };
        let wanted: BTreeSet<_> =
            generic.iter().filter(|(name, _)| is_allowed(name)).map(|(_, number)| number).collect();
        assert_eq!(wanted, GENERIC_LEGACY.iter().collect());
    }
}
