//! One confined, cached run of a compiler.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use agon_sandbox::{Command, Ending, Limit, Limits, Outcome, Policy};
use serde::Serialize;

use crate::execute::{NEARLY_FULL, SIGKILL, base_environment};
use crate::message::msg;
use crate::store::{Blob, Build, Key};
use crate::{ByteSize, Error, Judge, Language, Result, capture, format_duration};

const CPU: Duration = Duration::from_secs(30);
const MEMORY: ByteSize = ByteSize::mib(2048);
const LARGEST_FILE: ByteSize = ByteSize::mib(256);
const SCRATCH: ByteSize = ByteSize::mib(1024);
const LOG_KEPT: usize = 16 << 10;

/// A build, or the log of a compiler that refused.
pub type Compiled = std::result::Result<Arc<Build>, String>;

#[derive(Default, Serialize)]
pub struct Step {
    /// Empty for a language that only needs its sources copied.
    pub command: Vec<String>,
    pub files: Vec<(String, Blob)>,
    pub keep: Vec<String>,
    pub readable: Vec<PathBuf>,
    /// The command whose precompiled header may be used, if any. It does not change the result.
    #[serde(skip)]
    pub header: Vec<String>,
}

impl Judge {
    pub(super) fn step_key(&self, language: &Language, step: &Step) -> Result<Key> {
        // An unconfined compiler could have included files that a confined one cannot see.
        Ok(Key::new(
            "build",
            (step, &language.env, &*self.toolchain(language)?, self.pool.is_unconfined()),
        ))
    }

    pub(super) fn run_step(&self, language: &Language, step: &Step) -> Result<Compiled> {
        let key = self.step_key(language, step)?;
        self.compiling.joined(&key, || match self.store.build(&key) {
            Some(build) => Ok(Ok(Arc::new(build))),
            None => self.run_compiler(language, step, &key),
        })
    }

    fn run_compiler(&self, language: &Language, step: &Step, key: &Key) -> Result<Compiled> {
        step.files.iter().try_for_each(|(_, blob)| self.store.audit(blob))?;
        if step.command.is_empty() {
            let sources = self.opened_sources(step)?;
            return Ok(Ok(Arc::new(self.store.keep_build(key, sources, String::new())?)));
        }
        let _permit = self.gate.shared();
        let (outcome, log) = self
            .with_header(language, &step.header, |header| self.confined(language, step, header))?;

        let mut text = capture::head(&log, LOG_KEPT)?;
        if capture::length(&log)? > LOG_KEPT as u64 {
            text += "\n…\n";
        }
        if outcome.scarce_room.is_some_and(|room| {
            room < NEARLY_FULL
                || capture::ends(&log, LOG_KEPT).is_ok_and(|log| log.contains("No space left"))
        }) {
            return Err(Error::judge(msg!("disk-full")));
        }
        let stopped = match (outcome.exceeded, outcome.ending) {
            (None, Ending::Exited(0)) => {
                return Ok(Ok(Arc::new(self.store.keep_build(key, outcome.collected, text)?)));
            }
            (None, Ending::Exited(_)) if text.contains("relocation truncated") => {
                msg!("globals-too-large")
            }
            (None, Ending::Exited(_)) => return Ok(Err(text)),
            (Some(Limit::Starved), _) | (None, Ending::Signalled(SIGKILL)) => {
                return Err(Error::judge(msg!("machine-overloaded")));
            }
            (Some(Limit::Cpu | Limit::Wall), _) => {
                msg!("compiler-time", limit = format_duration(CPU))
            }
            (Some(Limit::Memory), _) => msg!("compiler-memory", limit = MEMORY),
            (Some(_), _) => msg!("compiler-output", limit = LARGEST_FILE),
            (None, Ending::Signalled(signal)) => msg!("compiler-crashed", signal = signal),
        };
        Ok(Err(text + &stopped.text(self.locale) + "\n"))
    }

    fn opened_sources(&self, step: &Step) -> Result<Vec<(String, File)>> {
        step.files
            .iter()
            .map(|(name, blob)| Ok((name.clone(), self.store.open_file(blob)?)))
            .collect()
    }

    /// How the compiler ended, and what it printed.
    fn confined(
        &self,
        language: &Language,
        step: &Step,
        header: Option<&Path>,
    ) -> Result<(Outcome, File)> {
        let toolchain = self.toolchain(language)?;
        let word = |(position, word): (usize, &String)| match word.as_str() {
            "{precompiled}" => header.map(|folder| format!("-I{}", folder.display())),
            _ if position == 0 => Some(toolchain.program(word).to_owned()),
            _ => Some(word.clone()),
        };
        let log = capture::memory_file()?;
        let streams = [capture::memory_file()?, log.try_clone()?, log.try_clone()?];
        let argv = step.command.iter().enumerate().filter_map(word).collect();
        let mut command = Command::new(argv, Limits::new(CPU, MEMORY, LARGEST_FILE), streams);
        command.env = base_environment(language, &toolchain, ByteSize::mib(64));
        (command.place, command.collect) = (self.opened_sources(step)?, step.keep.clone());

        let mut policy = Policy::default();
        policy.readable = toolchain.readable.iter().chain(&step.readable).cloned().collect();
        policy.readable.extend(header.map(Path::to_owned));
        (policy.may_fork, policy.scratch) = (true, SCRATCH);
        let mut lease = self.pool.lease(policy)?;
        let outcome = lease.sandbox().run(command, &self.cancel)?;
        lease.reusable = true;
        Ok((outcome, log))
    }
}
