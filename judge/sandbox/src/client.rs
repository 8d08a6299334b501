//! The caller's side of a supervisor.

use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::net::{AddressFamily, Shutdown, SocketFlags, SocketType, shutdown, socketpair};

use crate::protocol::{self, Reply, Request, Run, Setup};
use crate::supervisor::sample;
use crate::{Activity, Cancel, Command, Confinement, Error, Outcome, Policy};

/// A supervisor that runs commands one after another under one policy. After an error it must be
/// dropped, which ends the supervisor and whatever it runs.
#[derive(Debug)]
pub struct Sandbox {
    socket: Arc<OwnedFd>,
    supervisor: Child,
    buffer: Vec<u8>,
    may_fork: bool,
}

impl Sandbox {
    /// Starts a supervisor.
    ///
    /// Fails where any step of the confinement is refused; it never settles for less.
    pub fn start(confinement: Confinement, policy: Policy) -> Result<Self, Error> {
        let (ours, theirs) =
            socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)
                .map_err(io::Error::from)?;
        // The link still works after an upgrade has replaced the executable.
        let supervisor = process::Command::new("/proc/self/exe")
            .arg0("agon")
            .arg(protocol::SUPERVISE)
            .env_clear()
            .env("TMPDIR", std::path::absolute(std::env::temp_dir())?)
            .stdin(theirs)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Ctrl-C must reach the caller alone, which then ends the supervisor in good order.
            .process_group(0)
            .spawn()?;
        let buffer = vec![0; 8 << 10];
        let may_fork = policy.may_fork;
        let mut sandbox = Self { socket: Arc::new(ours), supervisor, buffer, may_fork };
        protocol::send(sandbox.socket.as_fd(), &Setup { confinement, policy }, &[])?;
        sandbox.receive()?;
        Ok(sandbox)
    }

    /// Runs a command until it ends, reaches a limit or is cancelled.
    pub fn run(&mut self, command: Command, cancel: &Cancel) -> Result<Outcome, Error> {
        self.launch(command)?;
        self.wait(cancel, || ())
    }

    /// Starts a command, which [`Self::wait`] must follow.
    pub fn launch(&mut self, command: Command) -> Result<Remote, Error> {
        let Command {
            argv,
            env,
            limits,
            streams,
            pipes,
            output_reader,
            place,
            collect,
            is_observed,
            processor,
            is_background,
        } = command;
        let (place, files): (Vec<_>, Vec<_>) = place.into_iter().unzip();
        let fds: Vec<_> = streams
            .iter()
            .chain(&pipes)
            .chain(&output_reader)
            .chain(&files)
            .map(AsFd::as_fd)
            .collect();
        let pipes = pipes.len();
        let has_output_reader = output_reader.is_some();
        let request = Request::Run(Run {
            argv,
            env,
            limits,
            pipes,
            has_output_reader,
            place,
            collect,
            is_observed,
            processor,
            is_background,
        });
        protocol::send(self.socket.as_fd(), &request, &fds)?;
        let pidfd = if is_observed { self.receive()?.1.pop() } else { None };
        Ok(Remote { socket: Arc::clone(&self.socket), pidfd, may_fork: self.may_fork })
    }

    /// Waits for the launched command. `asleep` answers [`Remote::report_sleep`].
    pub fn wait(&mut self, cancel: &Cancel, mut asleep: impl FnMut()) -> Result<Outcome, Error> {
        let mut collected = Vec::new();
        loop {
            let event = cancel.event();
            let mut ready = [&self.socket.as_fd(), &event]
                .map(|fd| PollFd::from_borrowed_fd(*fd, PollFlags::IN));
            retry_on_intr(|| poll(&mut ready, None)).map_err(io::Error::from)?;
            if cancel.is_triggered() {
                return Err(Error::Cancelled);
            }
            match self.receive()? {
                (Reply::Asleep, _) => asleep(),
                (Reply::Collected(name), mut fds) => {
                    collected.extend(fds.pop().map(|fd| (name, fd.into())));
                }
                (Reply::Done(report), _) => {
                    let protocol::Report { ending, exceeded, usage, scarce_room } = report;
                    return Ok(Outcome { ending, exceeded, usage, scarce_room, collected });
                }
                (Reply::Ready | Reply::Started | Reply::Failed(_), _) => {}
            }
        }
    }

    /// Tells the supervisor to exit, without waiting for it as dropping does.
    pub fn close(&self) {
        // Fails only where the supervisor has gone already.
        let _ = shutdown(&self.socket, Shutdown::Both);
    }

    fn receive(&mut self) -> Result<(Reply, Vec<OwnedFd>), Error> {
        match protocol::receive(self.socket.as_fd(), &mut self.buffer)? {
            Some((Reply::Failed(reason), _)) => Err(Error::Supervisor(reason)),
            Some(message) => Ok(message),
            None => Err(Error::Lost(io::ErrorKind::UnexpectedEof.into())),
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.close();
        let _ = self.supervisor.wait();
    }
}

/// Steers a launched command from another thread. Between commands its requests are ignored, and a
/// lost supervisor is reported by [`Sandbox::wait`].
#[derive(Debug)]
pub struct Remote {
    socket: Arc<OwnedFd>,
    pidfd: Option<OwnedFd>,
    may_fork: bool,
}

impl Remote {
    /// Returns what the program is doing now.
    ///
    /// `None` once it has ended, and for a command that is not observed. It is read from the kernel
    /// and not asked of the supervisor, so that several programs can be seen at nearly one moment.
    pub fn activity(&self) -> Option<Activity> {
        // This gives its id as this process knows it, whatever namespace it runs in.
        let about = format!("/proc/self/fdinfo/{}", self.pidfd.as_ref()?.as_raw_fd());
        let about = std::fs::read_to_string(about).ok()?;
        let pid = about.lines().find_map(|line| line.strip_prefix("Pid:"))?;
        let pid = pid.trim().parse().ok().filter(|&pid| pid > 0)?;
        let now = if self.may_fork { sample::group(pid) } else { sample::process(pid) };
        Some(Activity { is_busy: now.active, cpu: now.cpu })
    }

    /// Asks the supervisor to kill the program.
    pub fn kill(&self) {
        let _ = protocol::send(self.socket.as_fd(), &Request::Kill, &[]);
    }

    /// Extends the wall limit by time that the program was kept waiting.
    pub fn excuse(&self, wait: Duration) {
        let _ = protocol::send(self.socket.as_fd(), &Request::Excuse(wait), &[]);
    }

    /// Asks for one call of `wait`'s callback when all the program's threads have gone to sleep,
    /// with nothing left in the pipes that are its standard input and output.
    pub fn report_sleep(&self) {
        let _ = protocol::send(self.socket.as_fd(), &Request::ReportSleep, &[]);
    }
}
