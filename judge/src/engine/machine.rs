//! What this machine withholds from programs: the shell's `ulimit`, and memory that it lacks.
//!
//! Agon cannot lift a hard limit. A program that stays clear of it is judged as usual; one that may
//! have met it gets a judge error, never a verdict.

use std::fs::{self, File};

use agon_sandbox::{ByteSize, Ending, Limit, Limits, Outcome};
use rustix::process::{Resource, getrlimit};

use super::capture;
use crate::model::{Error, Language, Message, Result, msg};

pub const SIGKILL: i32 = 9;
const SIGXCPU: i32 = 24;
const SIGXFSZ: i32 = 25;
const GIB: u64 = 1 << 30;
/// Threads count against `ulimit -u` together with everything else that the user runs.
const AMPLE_TASKS: u64 = 4096;
/// How compilers and runtimes say that the kernel refused them memory or a thread.
#[rustfmt::skip]
const REFUSALS: [&str; 8] = [
    "Cannot allocate memory", "memory exhausted", "out of memory", "failed to map segment",
    "Resource temporarily unavailable", "start new thread", "pthread_create", "EAGAIN",
];

/// A hard limit, in bytes, seconds or tasks.
#[derive(Clone, Copy)]
struct Ulimit {
    resource: Resource,
    /// The option of `ulimit` that sets it.
    option: char,
    value: u64,
}

pub struct Machine {
    ulimits: Vec<Ulimit>,
    kills_for_memory: Option<u64>,
}

/// WSL 1 imitates Linux, without the calls that confine or measure a program.
pub fn refuse_wsl_1() -> Result<()> {
    // WSL 2's releases say "microsoft-standard", in small letters.
    let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    if release.trim_end().ends_with("-Microsoft") {
        Err(Error::judge(msg!("wsl-1")))
    } else {
        Ok(())
    }
}

impl Machine {
    pub fn now() -> Self {
        use Resource::{As, Cpu, Data, Fsize, Nproc, Stack};
        let options =
            [(Stack, 's'), (As, 'v'), (Data, 'd'), (Cpu, 't'), (Fsize, 'f'), (Nproc, 'u')];
        let ulimit = |(resource, option)| {
            Some(Ulimit { resource, option, value: getrlimit(resource).maximum? })
        };
        Self {
            ulimits: options.into_iter().filter_map(ulimit).collect(),
            kills_for_memory: kills_for_memory(),
        }
    }

    /// One line for each `ulimit` that gives less than these limits promise.
    pub fn shortfalls(&self, limits: &Limits) -> Vec<Message> {
        let describe =
            |ulimit: &Ulimit| msg!("ulimit-is-low", option = ulimit.option, value = ulimit.shown());
        self.short_of(limits).map(describe).collect()
    }

    /// Java and Node fail to start, or hang, without far more addresses than they use.
    pub fn require_room(&self, language: &Language, memory: ByteSize) -> Result<()> {
        let is_cramped = |ulimit: &&Ulimit| {
            matches!(ulimit.resource, Resource::As | Resource::Data)
                && ulimit.value < ample_addresses(memory)
        };
        match self.ulimits.iter().find(is_cramped).filter(|_| language.reserves_addresses) {
            Some(ulimit) => Err(ulimit.error()),
            None => Ok(()),
        }
    }

    /// Fails if a `ulimit` may be why a program ended as it did.
    pub fn require_no_part_in(
        &self,
        outcome: &Outcome,
        limits: &Limits,
        language: &Language,
        [stdout, stderr]: [&File; 2],
    ) -> Result<()> {
        for ulimit in self.short_of(limits) {
            let said = capture::ends(stderr, 8 << 10)?;
            let signs = language.out_of_memory.iter().map(String::as_str).chain(REFUSALS);
            // A thread that dies of it may leave the exit code 0.
            let was_refused =
                outcome.exceeded.is_none() && { signs }.any(|sign| said.contains(sign));
            let crashed = outcome.exceeded.is_none()
                && matches!(outcome.ending, Ending::Signalled(signal) if signal != SIGKILL);
            let hung = outcome.exceeded == Some(Limit::Wall);
            let was_met = match ulimit.resource {
                // PyPy stops at three quarters of the stack.
                Resource::Stack => {
                    (crashed || was_refused) && outcome.usage.memory.0 >= ulimit.value / 2
                }
                Resource::Cpu => {
                    let has_failed =
                        outcome.exceeded.is_none() && outcome.ending != Ending::Exited(0);
                    // The kernel enforces it by ticks, which on a busy machine run ahead of the time used.
                    let was_killed = matches!(outcome.ending, Ending::Signalled(SIGKILL | SIGXCPU));
                    let share = if was_killed { 0.5 } else { 0.9 };
                    has_failed && outcome.usage.cpu.as_secs_f64() >= ulimit.value as f64 * share
                }
                Resource::Fsize => {
                    let files =
                        outcome.collected.iter().map(|(_, file)| file).chain([stdout, stderr]);
                    outcome.ending == Ending::Signalled(SIGXFSZ)
                        || said.contains("File size limit")
                        || said.contains("File too large")
                        || files.flat_map(capture::length).any(|length| length >= ulimit.value)
                }
                Resource::Nproc => was_refused || hung,
                // Globals may take 2 GiB, and the kernel reports their refusal as a crash.
                _ => {
                    was_refused || hung || (crashed && ulimit.value < 2 * GIB + 2 * limits.memory.0)
                }
            };
            if was_met {
                return Err(ulimit.error());
            }
        }
        Ok(())
    }

    /// Whether the kernel has killed any process for want of memory since the request began.
    pub fn has_run_out_of_memory(&self) -> bool {
        kills_for_memory() > self.kills_for_memory
    }

    fn short_of(&self, limits: &Limits) -> impl Iterator<Item = &Ulimit> {
        let promised = |resource| match resource {
            Resource::Stack => limits.max_stack.unwrap_or(limits.memory).0,
            Resource::Cpu => limits.cpu.as_secs() + 1,
            Resource::Fsize => limits.output.0 + 1,
            Resource::Nproc => AMPLE_TASKS,
            _ => ample_addresses(limits.memory),
        };
        self.ulimits.iter().filter(move |ulimit| ulimit.value < promised(ulimit.resource))
    }
}

impl Ulimit {
    fn shown(&self) -> String {
        match self.resource {
            Resource::Cpu => format!("{} s", self.value),
            Resource::Nproc => self.value.to_string(),
            _ => ByteSize(self.value).to_string(),
        }
    }

    fn error(&self) -> Error {
        Error::judge(msg!("ulimit-in-the-way", option = self.option, value = self.shown()))
    }
}

/// A runtime starts about ten threads, each with a stack as large as the memory limit.
fn ample_addresses(memory: ByteSize) -> u64 {
    8 * GIB + 12 * memory.0
}

fn kills_for_memory() -> Option<u64> {
    let counters = fs::read_to_string("/proc/vmstat").ok()?;
    counters.lines().find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok())
}
