//! Answers a program's `stat` calls for it, so that it learns no size or date of a file that it may
//! not read. Landlock leaves these calls alone, and a filter cannot read a path.
//!
//! The supervisor makes each call itself. Letting the program's own call go on after a check would
//! let another thread change the path in between: see seccomp_unotify(2).

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use libc::{AT_EMPTY_PATH, AT_FDCWD, AT_SYMLINK_NOFOLLOW, c_int, c_long, seccomp_notif};
use rustix::fs::{Mode, OFlags, open};
use rustix::net::{AddressFamily, SocketFlags, SocketType, socketpair};

use super::pass::{self, Pass};
use super::{Result, Step, filter};
use crate::protocol;

/// Paths that mean another file to each process, with what they mean in its folder of `/proc`.
const OWN_PATHS: [(&str, &str); 5] = [
    ("/proc/self", "."),
    ("/dev/fd", "fd"),
    ("/dev/stdin", "fd/0"),
    ("/dev/stdout", "fd/1"),
    ("/dev/stderr", "fd/2"),
];

/// Carries the filter's listener from a new process to the supervisor.
pub struct Handover {
    supervisors_end: OwnedFd,
    programs_end: OwnedFd,
}

/// The calls of one program and its children.
pub struct StatCalls {
    listener: OwnedFd,
}

/// What a program may know of.
pub struct Known<'a> {
    /// Files and folders, by their real paths.
    pub paths: &'a [PathBuf],
    pub streams: &'a [File; 3],
}

/// The arguments that every call of the family has.
struct Question {
    folder: c_int,
    path_address: u64,
    flags: c_int,
    answer_address: u64,
    /// The fields that `statx` asks for. The other calls have none.
    mask: Option<u32>,
}

impl Handover {
    pub fn new() -> Result<Self> {
        let pair =
            socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None);
        let (supervisors_end, programs_end) = pair.step("making a socket pair")?;
        Ok(Self { supervisors_end, programs_end })
    }

    /// In the new process. The filter lets descriptors be sent only from the number of `socket`.
    pub fn send(&self, socket: BorrowedFd) -> Result<()> {
        let listener = filter::report_stat_calls()?;
        // SAFETY: this replaces the process's own copy of the socket, which it never uses.
        let moved = unsafe {
            libc::dup3(self.programs_end.as_raw_fd(), socket.as_raw_fd(), libc::O_CLOEXEC)
        };
        pass::check(moved.into()).step("moving a socket")?;
        protocol::send(socket, &(), &[listener.as_fd()]).step("handing over the listener")
    }

    /// In the supervisor. Nothing if the process failed first, which it reports by itself.
    pub fn receive(self) -> Result<Option<StatCalls>> {
        drop(self.programs_end);
        let received = protocol::receive::<()>(self.supervisors_end.as_fd(), &mut [0; 16]);
        let received = received.step("receiving the listener")?;
        Ok(received.and_then(|((), mut fds)| fds.pop()).map(|listener| StatCalls { listener }))
    }
}

impl StatCalls {
    /// Readable while a call waits.
    pub fn listener(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }

    /// A failure means that the caller was killed or interrupted, and wants no answer.
    pub fn answer_next(&self, pass: Pass, known: &Known) -> io::Result<()> {
        // SAFETY: all zeros is a valid notification, and the kernel requires it.
        let mut call: seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request writes one notification.
        unsafe { pass.control(self.listener(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) }?;
        let failure = self.make(pass, &call, known).err();
        let error = failure.map_or(0, |error| -error.raw_os_error().unwrap_or(libc::EFAULT));
        let mut response = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags: 0 };
        // SAFETY: the request reads one response.
        unsafe { pass.control(self.listener(), libc::SECCOMP_IOCTL_NOTIF_SEND, &mut response) }
    }

    fn make(&self, pass: Pass, call: &seccomp_notif, known: &Known) -> io::Result<()> {
        let question = Question::of(call).ok_or(io::Error::from_raw_os_error(libc::EACCES))?;
        let process = PathBuf::from(format!("/proc/{}", call.pid));
        let memory = File::options().read(true).write(true).open(process.join("mem"))?;
        let path = question.path(&memory)?;
        let file = question.open(&process, &path)?;
        // It has no descriptor of a file that it may not know of.
        let is_own_descriptor = path.as_os_str().is_empty();
        if !is_own_descriptor && !known.includes(&file)? {
            return Err(io::Error::from_raw_os_error(libc::ENOENT));
        }
        let answer = question.answer(&file)?;
        // While the call still waits, its process id cannot have passed to another process.
        let mut id = call.id;
        // SAFETY: the request reads one id.
        unsafe { pass.control(self.listener(), libc::SECCOMP_IOCTL_NOTIF_ID_VALID, &mut id) }?;
        let written = memory.write_all_at(&answer, question.answer_address);
        written.map_err(|_| io::Error::from_raw_os_error(libc::EFAULT))
    }
}

impl Question {
    /// Nothing for an `open` with `O_PATH`, by which any file could be given to `fstat`.
    fn of(call: &seccomp_notif) -> Option<Self> {
        let [a, b, c, d, e, _] = call.data.args;
        let (folder, path_address, flags, answer_address, mask) = match c_long::from(call.data.nr) {
            libc::SYS_newfstatat => (a as c_int, b, d as c_int, c, None),
            libc::SYS_statx => (a as c_int, b, c as c_int, e, Some(d as u32)),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_stat => (AT_FDCWD, a, 0, b, None),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_lstat => (AT_FDCWD, a, AT_SYMLINK_NOFOLLOW, b, None),
            _ => return None,
        };
        Some(Self { folder, path_address, flags, answer_address, mask })
    }

    /// Empty where the call is about the descriptor itself.
    fn path(&self, memory: &File) -> io::Result<PathBuf> {
        let may_be_empty = self.flags & AT_EMPTY_PATH != 0;
        if may_be_empty && self.path_address == 0 {
            return Ok(PathBuf::new());
        }
        let mut bytes = [0; libc::PATH_MAX as usize];
        // The read ends early at the end of a mapping.
        let length = memory.read_at(&mut bytes, self.path_address).unwrap_or(0);
        let failure = match CStr::from_bytes_until_nul(&bytes[..length]) {
            Ok(path) if path.is_empty() && !may_be_empty => libc::ENOENT,
            Ok(path) => return Ok(OsStr::from_bytes(path.to_bytes()).into()),
            Err(_) if length == bytes.len() => libc::ENAMETOOLONG,
            Err(_) => libc::EFAULT,
        };
        Err(io::Error::from_raw_os_error(failure))
    }

    /// The file that the path means to the process.
    fn open(&self, process: &Path, path: &Path) -> io::Result<File> {
        let folder = match self.folder {
            AT_FDCWD => process.join("cwd"),
            number => process.join(format!("fd/{number}")),
        };
        let own = OWN_PATHS.iter().find_map(|(start, meaning)| {
            Some((process.join(meaning), path.strip_prefix(start).ok()?))
        });
        let (start, rest) = own.unwrap_or((folder, path));
        let mut flags = OFlags::PATH | OFlags::CLOEXEC;
        if rest.as_os_str().is_empty() {
            return Ok(open(start, flags, Mode::empty())?.into());
        }
        flags.set(OFlags::NOFOLLOW, self.flags & AT_SYMLINK_NOFOLLOW != 0);
        Ok(open(start.join(rest), flags, Mode::empty())?.into())
    }

    /// The bytes that the kernel would have given the program.
    fn answer(&self, file: &File) -> io::Result<Vec<u8>> {
        let length = self.mask.map_or(size_of::<libc::stat>(), |_| size_of::<libc::statx>());
        let mut answer = vec![0u8; length];
        let (file, empty, out) = (file.as_raw_fd(), c"".as_ptr(), answer.as_mut_ptr());
        // SAFETY: the path ends in NUL, and the buffer has the size of what the call writes.
        pass::check(unsafe {
            match self.mask {
                Some(mask) => libc::syscall(libc::SYS_statx, file, empty, AT_EMPTY_PATH, mask, out),
                None => libc::syscall(libc::SYS_newfstatat, file, empty, out, AT_EMPTY_PATH),
            }
        })?;
        Ok(answer)
    }
}

impl Known<'_> {
    /// Only ordinary files hold secrets. Runtimes look at every folder on the way to their own.
    fn includes(&self, file: &File) -> io::Result<bool> {
        let found = file.metadata()?;
        if !found.is_file() {
            return Ok(true);
        }
        let real = fs::read_link(format!("/proc/self/fd/{}", file.as_raw_fd()))?;
        let is_same = |own: fs::Metadata| (own.dev(), own.ino()) == (found.dev(), found.ino());
        Ok(self.paths.iter().any(|path| real.starts_with(path))
            || self.streams.iter().flat_map(File::metadata).any(is_same))
    }
}
