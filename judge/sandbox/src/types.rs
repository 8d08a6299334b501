//! What a caller asks for, and what it learns.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::ByteSize;

/// How strongly a program is confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// User, mount, PID, network and IPC namespaces, seccomp, and Landlock where present.
    Namespaces,
    /// Landlock and seccomp.
    Landlock,
    /// Limits only.
    None,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Namespaces => "namespaces",
            Self::Landlock => "landlock",
            Self::None => "none",
        })
    }
}

/// The kernel features to confine with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Confinement {
    /// The set of features.
    pub level: Level,
    /// Use no Landlock version above this, as on an older kernel; 0 means none.
    pub max_landlock: u32,
    /// Whether the programs are other people's. At [`Level::Landlock`] too, one then learns no size
    /// or date of a file that it may not read, and each such question costs it a round trip to the
    /// supervisor.
    pub hosts_others: bool,
}

impl Confinement {
    /// Confines at this level, with the newest Landlock that the kernel has.
    pub fn new(level: Level) -> Self {
        Self { level, max_landlock: u32::MAX, hosts_others: false }
    }

    /// The Landlock version that is used on this kernel, or 0.
    pub fn landlock_version(&self) -> u32 {
        match self.level {
            Level::None => 0,
            _ => crate::supervisor::landlock_version().min(self.max_landlock),
        }
    }
}

/// What every run in one sandbox may do. System programs and libraries are always readable.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Policy {
    /// Files and folders to read and execute, as absolute paths with no link before the last name.
    pub readable: Vec<PathBuf>,
    /// Folders that stay out of sight even beneath a readable one.
    pub hidden: Vec<PathBuf>,
    /// Whether it may start processes and make folders, as a compiler must. Threads are always allowed.
    pub may_fork: bool,
    /// Room in the working folder, which is empty at the start of each run.
    pub scratch: ByteSize,
}

/// The most that one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time.
    pub cpu: Duration,
    /// CPU time plus time asleep. Waiting for a busy processor or disk does not count.
    pub wall: Duration,
    /// Resident memory.
    pub memory: ByteSize,
    /// The stack may grow as large as `memory`, but no larger than this.
    #[serde(default)]
    pub max_stack: Option<ByteSize>,
    /// The size of standard output, where that is a file.
    pub output: ByteSize,
}

impl Limits {
    /// Makes limits whose wall time is twice the CPU time, plus a second.
    pub fn new(cpu: Duration, memory: ByteSize, output: ByteSize) -> Self {
        Self { cpu, wall: cpu * 2 + Duration::from_secs(1), memory, max_stack: None, output }
    }
}

/// One run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Command {
    /// The program's absolute path, then its arguments.
    pub argv: Vec<String>,
    /// The whole environment, but for `HOME` and `TMPDIR`, which name the working folder.
    pub env: Vec<(String, String)>,
    /// The most that it may use.
    pub limits: Limits,
    /// Standard input, output and error.
    pub streams: [File; 3],
    /// The program has these as descriptors 3, 4 and so on.
    pub pipes: Vec<File>,
    /// The other end of an output that is a pipe. With it, the supervisor keeps no end to write to,
    /// so the pipe ends when the program closes it rather than when the program does.
    pub output_reader: Option<File>,
    /// Files to copy into the working folder first, by name.
    pub place: Vec<(String, File)>,
    /// Regular files to hand back afterwards: names, or `*` and the end of a name.
    pub collect: Vec<String>,
    /// Whether [`crate::Remote::activity`] will be asked, which costs a message.
    pub is_observed: bool,
    /// The one processor on which it starts and stays, unless it asks for others.
    pub processor: Option<usize>,
    /// Whether it gives way to other programs where they want the same processor.
    pub is_background: bool,
}

impl Command {
    /// Makes a command with an empty environment, and no files but its three streams.
    pub fn new(argv: Vec<String>, limits: Limits, streams: [File; 3]) -> Self {
        Self {
            argv,
            env: Vec::new(),
            limits,
            streams,
            pipes: Vec::new(),
            output_reader: None,
            place: Vec::new(),
            collect: Vec::new(),
            is_observed: false,
            processor: None,
            is_background: false,
        }
    }
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It exited with this code.
    Exited(i32),
    /// The signal with this number ended it.
    Signalled(i32),
}

/// A limit that a run passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// It used too much CPU time.
    Cpu,
    /// It ran and slept for too long.
    Wall,
    /// It used too much memory.
    Memory,
    /// Standard output, standard error or one file grew too large.
    Output,
    /// The working folder holds too many bytes or files.
    Scratch,
    /// Too many threads or processes.
    Tasks,
    /// The machine gave it so little time that it neither finished nor reached a limit.
    Starved,
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Usage {
    /// CPU time.
    pub cpu: Duration,
    /// The time from its start to its end.
    pub wall: Duration,
    /// Peak resident memory.
    pub memory: ByteSize,
}

/// What a running program is doing at one moment.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Activity {
    /// Some thread runs, or waits for a processor or the disk.
    pub is_busy: bool,
    /// The CPU time that it has used so far.
    pub cpu: Duration,
}

/// The facts about a run that has ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// The limit that it was killed for, or else one that it was measured to have passed.
    pub exceeded: Option<Limit>,
    /// The time and memory that it used.
    pub usage: Usage,
    /// The free room on the disk of its working folder, where that is less than the policy promised.
    pub scarce_room: Option<ByteSize>,
    /// The files that [`Command::collect`] asked for and the program left, by name.
    pub collected: Vec<(String, File)>,
}

/// A failure of the sandbox, as opposed to one of the program in it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A step of setting up, starting or watching failed.
    #[error("{0}")]
    Supervisor(String),
    /// The supervisor ended, or its socket failed.
    #[error("lost contact with the supervisor: {0}")]
    Lost(#[from] io::Error),
    /// The run was stopped through its [`crate::Cancel`].
    #[error("cancelled")]
    Cancelled,
}
