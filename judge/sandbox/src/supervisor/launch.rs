//! Forks the program's process, and gives it its streams, limits and last restrictions.

use std::convert::Infallible;
use std::ffi::CString;
use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::time::{Duration, Instant};

use landlock::RulesetCreated;
use rustix::process::{Resource, Rlimit, getpid, getrlimit, setrlimit};
use rustix::stdio::{dup2_stderr, dup2_stdin, dup2_stdout};
use rustix::thread::{CpuSet, sched_setaffinity};

use super::metadata::{Handover, StatCalls};
use super::{Result, Step, Supervisor, filter, rules};
use crate::protocol::Run;
use crate::{ByteSize, Ending, Level, Limits, Usage};

pub const MAX_TASKS: usize = 256;

/// The cap on standard error and on any one file, which a small output limit does not lower.
pub fn largest_file(limits: &Limits) -> ByteSize {
    limits.output.max(ByteSize::mib(64))
}

/// A running program. Dropping it kills it.
pub struct Child {
    pub pid: i32,
    pub pidfd: OwnedFd,
    pub started: Instant,
    /// Where the supervisor answers them.
    pub stat_calls: Option<StatCalls>,
    /// Holds the reason if the program never started, which must not pass for its own failure.
    failure: PipeReader,
    reaped: bool,
}

impl Supervisor {
    pub fn launch(&self, run: &Run, streams: &[File; 3], pipes: &[File]) -> Result<Child> {
        let home = self.scratch.path().display();
        let own = run.env.iter().map(|(name, value)| format!("{name}={value}"));
        let env = CStrings::new(own.chain([format!("HOME={home}"), format!("TMPDIR={home}")]))?;
        let argv = CStrings::new(run.argv.iter().cloned())?;
        let ruleset = self.rules.as_ref().map(|rules| rules.for_run(streams)).transpose()?;
        let (failure, mut failure_writer) = io::pipe().step("making a pipe")?;
        let handover = self.known_paths.as_ref().map(|_| Handover::new()).transpose()?;
        let started = Instant::now();
        if let Some((pid, pidfd)) = self.pass.fork().step("starting a process")? {
            let mut child = Child { pid, pidfd, started, stat_calls: None, failure, reaped: false };
            child.stat_calls = handover.map(Handover::receive).transpose()?.flatten();
            return Ok(child);
        }
        let Err(reason) =
            self.become_program(run, streams, pipes, (ruleset, handover), [&argv, &env]);
        let _ = failure_writer.write_all(reason.as_bytes());
        // SAFETY: ends the child without running the supervisor's destructors.
        unsafe { libc::_exit(127) }
    }

    fn become_program(
        &self,
        run: &Run,
        [input, output, errors]: &[File; 3],
        pipes: &[File],
        (ruleset, handover): (Option<RulesetCreated>, Option<Handover>),
        [argv, env]: [&CStrings; 2],
    ) -> Result<Infallible> {
        self.pass.start_session().step("starting a session")?;
        self.pass.die_with_parent().step("tying the program to the supervisor")?;
        dup2_stdin(input).and(dup2_stdout(output)).and(dup2_stderr(errors)).step("redirecting")?;
        if let Some(ruleset) = ruleset {
            rules::enforce(ruleset)?;
        }
        if self.level == Level::Landlock
            && self.rules.as_ref().is_some_and(|rules| !rules.confines_signals())
        {
            filter::confine_signals(getpid().as_raw_pid())?;
        }
        if let Some(handover) = handover {
            handover.send(self.socket.as_fd())?;
        }
        number_from_three(pipes)?;
        self.set_limits(&run.limits)?;
        if let Some(processor) = run.processor {
            keep_to(processor);
        }
        if self.level != Level::None && getrlimit(Resource::Stack).maximum.is_some() {
            filter::pretend_stack_limits()?;
        }
        // SAFETY: both arrays end with a null pointer, and their strings are alive.
        unsafe { libc::execve(argv.pointers[0], argv.pointers.as_ptr(), env.pointers.as_ptr()) };
        let error = io::Error::last_os_error();
        Err(error).step(format_args!("starting {}", run.argv.first().map_or("", String::as_str)))
    }

    /// Backstops, but for the stack. Address space is left alone: Java, Node and sanitizers reserve
    /// far more than they use.
    fn set_limits(&self, limits: &Limits) -> Result<()> {
        // A little over the memory limit, so that runaway recursion meets that limit first.
        let stack = limits.memory + ByteSize::mib(16);
        let stack = stack.min(limits.max_stack.unwrap_or(ByteSize::mib(4096)));
        // The program may raise it, as templates do: its stack counts as memory all the same.
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(stack.0.min(maximum.unwrap_or(u64::MAX)));
        setrlimit(Resource::Stack, Rlimit { current, maximum })
            .step("setting the stack's limit")?;

        let mut wanted = vec![
            (Resource::Cpu, limits.cpu.as_secs() + 3),
            (Resource::Fsize, largest_file(limits).0.saturating_add(1)),
            // Too small for a file, and the one value that also stops a piped handler.
            (Resource::Core, 1),
            (Resource::Nofile, self.socket.as_raw_fd() as u64),
        ];
        // Outside a user namespace this would count all the user's tasks.
        if self.level == Level::Namespaces {
            wanted.push((Resource::Nproc, 16 * MAX_TASKS as u64));
        }
        for (resource, limit) in wanted {
            let limit =
                Some(getrlimit(resource).maximum.map_or(limit, |ceiling| ceiling.min(limit)));
            setrlimit(resource, Rlimit { current: limit, maximum: limit })
                .step("setting a limit")?;
        }
        Ok(())
    }
}

/// A processor that has been taken away since it was chosen is no reason to fail the run.
fn keep_to(processor: usize) {
    if processor < CpuSet::MAX_CPU {
        let mut only = CpuSet::new();
        only.set(processor);
        let _ = sched_setaffinity(None, &only);
    }
}

/// The streams and then the pipes were received into the lowest free numbers. So each pipe moves
/// down, and none lands on a later one, or on the pipe that reports a failure.
fn number_from_three(pipes: &[File]) -> Result<()> {
    for (pipe, number) in pipes.iter().zip(3..) {
        // SAFETY: this process is about to be replaced, and uses nothing else that has this number.
        let moved = unsafe { libc::dup3(pipe.as_raw_fd(), number, 0) };
        super::pass::check(moved.into()).step("passing on a pipe")?;
    }
    Ok(())
}

impl Child {
    /// Kills what is left of its process group, and reaps it all. Reaping is what yields the usage.
    pub fn finish(&mut self) -> Result<(Ending, Usage)> {
        self.reaped = true;
        // SAFETY: the child is not reaped yet, so its id cannot name anything else.
        unsafe {
            libc::kill(self.pid, libc::SIGKILL);
            libc::kill(-self.pid, libc::SIGKILL);
        }
        let mut usage = Usage { wall: self.started.elapsed(), ..Usage::default() };
        let status = reap(self.pid, &mut usage).step("reaping the program")?;
        while reap(-self.pid, &mut usage).is_ok() {}
        let mut reason = String::new();
        self.failure.read_to_string(&mut reason).step("reading the start-up error")?;
        if !reason.is_empty() {
            return Err(reason);
        }
        let ending = if libc::WIFEXITED(status) {
            Ending::Exited(libc::WEXITSTATUS(status))
        } else {
            Ending::Signalled(libc::WTERMSIG(status))
        };
        Ok((ending, usage))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.finish();
        }
    }
}

fn reap(which: i32, total: &mut Usage) -> io::Result<i32> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        super::pass::check(
            libc::wait4(which, &raw mut status, libc::__WALL, &raw mut usage).into(),
        )?;
        usage
    };
    for time in [usage.ru_utime, usage.ru_stime] {
        total.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    }
    total.memory = total.memory.max(ByteSize::kib(usage.ru_maxrss as u64));
    Ok(status)
}

/// An array for `execve`.
struct CStrings {
    _strings: Vec<CString>,
    pointers: Vec<*const libc::c_char>,
}

impl CStrings {
    fn new(texts: impl Iterator<Item = String>) -> Result<Self> {
        let strings =
            texts.map(|text| CString::new(text).step("an argument")).collect::<Result<Vec<_>>>()?;
        let pointers = strings.iter().map(|text| text.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { _strings: strings, pointers })
    }
}
