//! The system calls that the supervisor may make and a program may not.
//!
//! Installing a seccomp filter costs more than starting a small program, so the supervisor installs
//! it on itself, once, and every child inherits it. The filter lets the calls below through only
//! with a random 64-bit pass in their unused sixth argument. `exec` wipes the pass from a child, and
//! reading a filter back takes `CAP_SYS_ADMIN`.

use std::ffi::CString;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use libc::c_long;

use super::{Result, Step};

pub const CALLS: [c_long; 8] = [
    libc::SYS_setpriority,
    libc::SYS_ioctl,
    libc::SYS_clone,
    libc::SYS_setsid,
    libc::SYS_prctl,
    libc::SYS_utimensat,
    libc::SYS_fchmodat,
    libc::SYS_mkdirat,
];

#[derive(Clone, Copy)]
pub struct Pass(pub u64);

impl Pass {
    pub fn new() -> Result<Self> {
        let mut pass = 0u64;
        // SAFETY: the buffer is the eight bytes of `pass`.
        check(unsafe { libc::getrandom((&raw mut pass).cast(), 8, 0) } as c_long)
            .step("getrandom")?;
        Ok(Self(pass))
    }

    /// Returns the child's id and pidfd in the parent, and `None` in the child.
    ///
    /// A real fork: with `vfork` the child's peak memory would start from the supervisor's peak.
    pub fn fork(self) -> io::Result<Option<(i32, OwnedFd)>> {
        let mut pidfd = -1;
        let flags = libc::CLONE_PIDFD | libc::SIGCHLD;
        // SAFETY: the supervisor has one thread, so the child inherits no held lock.
        let pid =
            unsafe { self.call(libc::SYS_clone, [flags.into(), 0, &raw mut pidfd as c_long, 0]) }?;
        // SAFETY: in the parent, the kernel has just stored a new descriptor.
        Ok((pid != 0).then(|| (pid as i32, unsafe { OwnedFd::from_raw_fd(pidfd) })))
    }

    /// Leaves the terminal and starts a process group, which the filter stops anything from leaving.
    pub fn start_session(self) -> io::Result<()> {
        // SAFETY: takes no pointer.
        unsafe { self.call(libc::SYS_setsid, [0; 4]) }.map(drop)
    }

    pub fn die_with_parent(self) -> io::Result<()> {
        let args = [libc::PR_SET_PDEATHSIG.into(), libc::SIGKILL.into(), 0, 0];
        // SAFETY: takes no pointer.
        unsafe { self.call(libc::SYS_prctl, args) }.map(drop)
    }

    /// Lowers the priority of a program's whole process group.
    pub fn set_niceness(self, leader: i32, niceness: i32) -> io::Result<()> {
        let args = [libc::PRIO_PGRP.into(), leader.into(), niceness.into(), 0];
        // SAFETY: takes no pointer.
        unsafe { self.call(libc::SYS_setpriority, args) }.map(drop)
    }

    /// Dates a file to the epoch.
    pub fn backdate(self, file: BorrowedFd) -> io::Result<()> {
        let times = [libc::timespec { tv_sec: 0, tv_nsec: 0 }; 2];
        let args = [file.as_raw_fd().into(), 0, times.as_ptr() as c_long, 0];
        // SAFETY: `times` outlives the call, and a null path means the descriptor itself.
        unsafe { self.call(libc::SYS_utimensat, args) }.map(drop)
    }

    /// Gives the owner every permission on a folder.
    pub fn unlock(self, folder: &Path) -> io::Result<()> {
        self.with_mode(libc::SYS_fchmodat, folder)
    }

    pub fn make_folder(self, folder: &Path) -> io::Result<()> {
        self.with_mode(libc::SYS_mkdirat, folder)
    }

    /// An `ioctl`. The caller vouches that the request takes a pointer to a `T`.
    pub unsafe fn control<T>(
        self,
        file: BorrowedFd,
        request: libc::Ioctl,
        argument: &mut T,
    ) -> io::Result<()> {
        let args = [file.as_raw_fd().into(), request as c_long, &raw mut *argument as c_long, 0];
        // SAFETY: `argument` outlives the call.
        unsafe { self.call(libc::SYS_ioctl, args) }.map(drop)
    }

    fn with_mode(self, call: c_long, path: &Path) -> io::Result<()> {
        let path = CString::new(path.as_os_str().as_bytes())?;
        // SAFETY: both calls take a folder, a path and a mode, and `path` outlives the call.
        unsafe { self.call(call, [libc::AT_FDCWD.into(), path.as_ptr() as c_long, 0o700, 0]) }
            .map(drop)
    }

    unsafe fn call(self, call: c_long, [a, b, c, d]: [c_long; 4]) -> io::Result<c_long> {
        // SAFETY: the caller vouches for the arguments.
        check(unsafe { libc::syscall(call, a, b, c, d, 0 as c_long, self.0) })
    }
}

pub fn check(result: c_long) -> io::Result<c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
