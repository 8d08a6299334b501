//! Makes a program in the background give way to the others.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::OwnedFd;

use rustix::fs::{Mode, OFlags, openat};

use super::Supervisor;

/// It then gets about a tenth of a processor that another program wants.
const NICENESS: i32 = 10;

impl Supervisor {
    /// Says whether to try again a moment later.
    pub fn lower_priority(&self, leader: i32) -> bool {
        let has_no_group_yet = self.pass.set_niceness(leader, NICENESS).is_err();
        let lower_session = |proc| lower_session(proc, leader).map_err(|error| error.kind());
        has_no_group_yet
            || self.writable_proc.as_ref().map(lower_session) == Some(Err(ErrorKind::WouldBlock))
    }
}

/// Desktop kernels share time between sessions first: see sched(7). They let a session's niceness be
/// set only ten times a second.
fn lower_session(proc: &OwnedFd, leader: i32) -> io::Result<()> {
    let open = |process: &str, access: OFlags| {
        let path = format!("{process}/autogroup");
        io::Result::Ok(File::from(openat(proc, path, access | OFlags::CLOEXEC, Mode::empty())?))
    };
    let session_of = |process: &str| io::read_to_string(open(process, OFlags::RDONLY)?);
    let leader = leader.to_string();
    // Until it has left, it would be the session of the user's terminal that was lowered.
    if session_of(&leader)? == session_of("self")? {
        return Err(ErrorKind::WouldBlock.into());
    }
    open(&leader, OFlags::WRONLY)?.write_all(NICENESS.to_string().as_bytes())
}
