//! The supervisor process: confines itself once, then serves runs until its socket closes.

mod filter;
mod inherited;
mod launch;
mod metadata;
mod namespaces;
mod pass;
mod priority;
mod removed;
mod rules;
pub(crate) mod sample;
mod scratch;
mod view;
mod watch;

use std::fmt::Display;
use std::fs::File;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};

use rustix::process::{
    DumpableBehavior, Resource, getpid, getrlimit, set_child_subreaper, set_dumpable_behavior,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

pub(crate) use self::rules::landlock_version;
use self::{pass::Pass, rules::Rules, scratch::Scratch};
use crate::protocol::{self, Reply, Request, Run, Setup};
use crate::{Level, Policy};

/// Errors travel to the caller as text: the step, then the cause.
type Result<T> = std::result::Result<T, String>;

trait Step<T> {
    fn step(self, step: impl Display) -> Result<T>;
}

impl<T, E: Display> Step<T> for std::result::Result<T, E> {
    fn step(self, step: impl Display) -> Result<T> {
        self.map_err(|error| format!("{step}: {error}"))
    }
}

/// Becomes a supervisor, and never returns, if a [`crate::Sandbox`] started this process.
pub fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_none_or(|first| first != protocol::SUPERVISE) {
        return;
    }
    let socket = rustix::stdio::stdin();
    // It has no standard error, so a panic would otherwise show only as silence.
    std::panic::set_hook(Box::new(move |panic| {
        let _ = protocol::send(socket, &Reply::Failed(panic.to_string()), &[]);
    }));
    let served = serve(socket);
    if let Err(reason) = &served {
        let _ = protocol::send(socket, &Reply::Failed(reason.clone()), &[]);
    }
    std::process::exit(i32::from(served.is_err()))
}

fn serve(socket: BorrowedFd<'static>) -> Result<()> {
    let mut buffer = vec![0; protocol::MAX_PACKET];
    let Some((setup, _)) = protocol::receive(socket, &mut buffer).step("reading the set-up")?
    else {
        return Ok(());
    };
    let mut supervisor = Supervisor::confine(socket, setup)?;
    supervisor.reply(&Reply::Ready, &[])?;
    while let Some((request, fds)) = protocol::receive(socket, &mut buffer).step("reading a run")? {
        if let Request::Run(run) = request {
            supervisor.run(&run, fds)?;
        }
    }
    Ok(())
}

struct Supervisor {
    /// Its number is also the limit on a program's descriptors.
    socket: OwnedFd,
    level: Level,
    policy: Policy,
    pass: Pass,
    rules: Option<Rules>,
    scratch: Scratch,
    /// Where it answers `stat` calls, the real paths about which it tells the truth.
    known_paths: Option<Vec<PathBuf>>,
    /// Only a host of other people's programs needs one.
    writable_proc: Option<OwnedFd>,
}

impl Supervisor {
    fn confine(socket: BorrowedFd<'static>, Setup { confinement, policy }: Setup) -> Result<Self> {
        inherited::reset()?;
        let socket = out_of_reach(socket, policy.may_fork)?;
        let level = confinement.level;
        let landlock = confinement.landlock_version();
        if level == Level::Landlock && landlock == 0 {
            return Err("Landlock is not enabled in this kernel".to_owned());
        }
        let mut view = view::visible(&policy);
        // Only Landlock stops a device being opened to write, and so mapped as unmeasured memory.
        view.retain(|entry| landlock > 0 || entry.path.as_os_str() != view::ZERO);
        let pass = Pass::new()?;
        let hosts_others = confinement.hosts_others;
        let (scratch, writable_proc) = if level == Level::Namespaces {
            let (folder, proc) = namespaces::enter(&view, policy.scratch, hosts_others)?;
            (Scratch::at(folder, &policy, pass)?, proc)
        } else {
            // A compiler's orphans become ours to reap.
            set_child_subreaper(Some(getpid())).step("becoming a subreaper")?;
            let proc = hosts_others.then(|| rules::handle(Path::new("/proc"))).transpose()?;
            (Scratch::temporary(&policy, pass)?, proc)
        };
        let rules = (landlock > 0).then(|| Rules::new(landlock, &view, &scratch)).transpose()?;
        let known_paths = (level == Level::Landlock && hosts_others).then(|| {
            let granted = view.iter().filter(|entry| !matches!(entry.kind, view::Kind::Link(_)));
            let paths = granted.map(|entry| &*entry.path).chain([scratch.path(), "/proc".as_ref()]);
            paths.flat_map(Path::canonicalize).collect()
        });
        if level != Level::None {
            let none = CapabilitySet::empty();
            let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
            set_capabilities(None, sets).step("dropping capabilities")?;
            set_no_new_privs(true).step("setting no_new_privs")?;
            // Keeps the pass out of a program's reach.
            set_dumpable_behavior(DumpableBehavior::NotDumpable).step("hiding the supervisor")?;
            filter::install(pass, socket.as_raw_fd(), policy.may_fork)?;
        }
        Ok(Self { socket, level, policy, pass, rules, scratch, known_paths, writable_proc })
    }

    fn run(&mut self, run: &Run, fds: Vec<OwnedFd>) -> Result<()> {
        let mut files = fds.into_iter().map(File::from);
        let streams: Vec<File> = files.by_ref().take(3).collect();
        let mut streams: [File; 3] = streams.try_into().map_err(|_| "a stream is missing")?;
        let pipes: Vec<File> = files.by_ref().take(run.pipes).collect();
        let output_reader = run.has_output_reader.then(|| files.next()).flatten();
        for (name, file) in run.place.iter().zip(files) {
            self.scratch.place(name, file)?;
        }
        let child = self.launch(run, &streams, &pipes)?;
        if run.is_observed {
            self.reply(&Reply::Started, &[child.pidfd.as_fd()])?;
        }
        if let Some(reader) = output_reader {
            streams[1] = reader;
        }
        let report = self.watch(child, run, &streams)?;
        drop((streams, pipes));
        self.scratch.collect(&run.collect, |name, file| {
            self.reply(&Reply::Collected(name), &[file.as_fd()])
        })?;
        self.reply(&Reply::Done(report), &[])?;
        self.scratch.clear()
    }

    fn reply(&self, reply: &Reply, fds: &[BorrowedFd]) -> Result<()> {
        protocol::send(self.socket.as_fd(), reply, fds).step("replying")
    }
}

/// Copies the socket to the first number that a program may not use, the only one from which the
/// filter lets descriptors be sent.
fn out_of_reach(socket: BorrowedFd, may_fork: bool) -> Result<OwnedFd> {
    let highest = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX).saturating_sub(1);
    let number = highest.min(if may_fork { 1023 } else { 255 });
    rustix::io::fcntl_dupfd_cloexec(socket, number as i32).step("moving the socket")
}
