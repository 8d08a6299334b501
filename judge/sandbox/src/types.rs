//! What a caller asks for, and what it learns.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::ByteSize;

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
    pub level: Level,
    /// Use no Landlock version above this, as on an older kernel; 0 means none.
    pub max_landlock: u32,
}

impl Confinement {
    pub fn new(level: Level) -> Self {
        Self { level, max_landlock: u32::MAX }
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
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
}

impl Command {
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
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    Cpu,
    Wall,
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

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: ByteSize,
}

/// What a running program is doing at one moment.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Activity {
    /// Some thread runs, or waits for a processor or the disk.
    pub is_busy: bool,
    pub cpu: Duration,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    pub ending: Ending,
    /// The limit that it was killed for, or else one that it was measured to have passed.
    pub exceeded: Option<Limit>,
    pub usage: Usage,
    /// The free room on the disk of its working folder, where that is less than the policy promised.
    pub scarce_room: Option<ByteSize>,
    pub collected: Vec<(String, File)>,
}

/// A failure of the sandbox, as opposed to one of the program in it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A step of setting up, starting or watching failed.
    #[error("{0}")]
    Supervisor(String),
    #[error("lost contact with the supervisor: {0}")]
    Lost(#[from] io::Error),
    #[error("cancelled")]
    Cancelled,
}
