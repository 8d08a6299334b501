//! Programs inherit whatever the supervisor has. So it drops what it got from the user's shell, and
//! turns off what would make a verdict depend on the kernel's settings.

use std::{fs, io};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::{Result, Step};

pub fn reset() -> Result<()> {
    // SAFETY: nothing in this process owns a descriptor above 2 or relies on a signal handler yet.
    unsafe {
        if libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) != 0 {
            return Err(io::Error::last_os_error()).step("closing descriptors (needs Linux 5.13)");
        }
        // Rust ignores SIGPIPE, and an ignored SIGCHLD would lose the child's usage.
        for signal in 1..=libc::SIGRTMAX() {
            libc::signal(signal, libc::SIG_DFL);
        }
        let mut empty = std::mem::zeroed();
        libc::sigemptyset(&raw mut empty);
        libc::sigprocmask(libc::SIG_SETMASK, &raw const empty, std::ptr::null_mut());
        libc::umask(0o022);
    }
    lift_soft_limits()?;
    // With huge pages, each byte that a program touches in a large array can cost it 2 MiB.
    rustix::thread::disable_transparent_huge_pages(true).step("turning off huge pages")?;
    // When the machine runs out of memory, the program should go before the user's editor does.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    // A core handler that the limit cannot stop is at least given none of the program's memory.
    let _ = fs::write("/proc/self/coredump_filter", "0");
    Ok(())
}

/// Only the hard limits of `ulimit` bind.
fn lift_soft_limits() -> Result<()> {
    use Resource::{As, Cpu, Data, Fsize, Nproc};
    for resource in [As, Cpu, Data, Fsize, Nproc] {
        let maximum = getrlimit(resource).maximum;
        setrlimit(resource, Rlimit { current: maximum, maximum }).step("lifting a soft limit")?;
    }
    Ok(())
}
