//! One confined, cached run of a compiler.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use agon_sandbox::{Command, Ending, Limit, Limits, Outcome, Policy};
use serde::Serialize;

use crate::execute::{NEARLY_FULL, SIGKILL, base_environment};
use crate::message::msg;
use crate::store::{Blob, Build, Key, SystemFiles};
use crate::{ByteSize, Error, Judge, Language, Result, capture, format_duration};

const CPU: Duration = Duration::from_secs(30);
const MEMORY: ByteSize = ByteSize::mib(2048);
const LARGEST_FILE: ByteSize = ByteSize::mib(256);
const SCRATCH: ByteSize = ByteSize::mib(1024);
/// Each of a linker's threads reserves as much.
const STACK: ByteSize = ByteSize::mib(256);
const LOG_KEPT: usize = 16 << 10;
/// With this variable, GCC lists every header that it read in this file, whatever its command is.
const HEADER_LIST: (&str, &str) = ("SUNPRO_DEPENDENCIES", "agon_headers.d");

/// A build, or the log of a compiler that refused.
pub type Compiled = std::result::Result<Arc<Build>, String>;

#[derive(Default, Serialize)]
pub struct Step {
    /// Empty for a language that only needs its sources copied.
    pub command: Vec<String>,
    pub files: Vec<(String, Blob)>,
    pub keep: Vec<String>,
    pub readable: Vec<PathBuf>,
    pub env: Vec<(String, String)>,
    /// Stands for the files that the language's `readable` exposes.
    pub exposed: Option<Key>,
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
            return Ok(Ok(Arc::new(self.store.keep_build(
                key,
                sources,
                String::new(),
                SystemFiles::default(),
            )?)));
        }
        let _permit = self.gate.shared();
        let started = SystemTime::now();
        let ((mut outcome, log), header) = self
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
                let mut read = take_header_list(&mut outcome)?;
                read.extend(header.into_iter().flat_map(|header| header.system_files));
                let read = SystemFiles::read_since(read, started);
                return Ok(Ok(Arc::new(self.store.keep_build(
                    key,
                    outcome.collected,
                    text,
                    read,
                )?)));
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
        let mut limits = Limits::new(CPU, MEMORY, LARGEST_FILE);
        limits.max_stack = Some(STACK);
        let mut command = Command::new(argv, limits, streams);
        command.env = base_environment(language, &toolchain, ByteSize::mib(64));
        command.env.extend_from_slice(&step.env);
        command.env.push((HEADER_LIST.0.to_owned(), HEADER_LIST.1.to_owned()));
        command.place = self.opened_sources(step)?;
        command.collect = [&step.keep[..], &[HEADER_LIST.1.to_owned()]].concat();

        let mut policy = Policy::default();
        policy.readable = toolchain.readable.iter().chain(&step.readable).cloned().collect();
        policy.readable.extend(header.map(Path::to_owned));
        (policy.may_fork, policy.scratch) = (true, SCRATCH);
        let mut lease = self.pool.lease(policy)?;
        let outcome = lease.sandbox().run(command, &self.cancel)?;
        lease.reusable = true;
        self.machine.require_no_part_in(&outcome, &limits, language, [&log, &log])?;
        Ok((outcome, log))
    }
}

/// The headers from outside the working folder. The list is a rule for `make`.
fn take_header_list(outcome: &mut Outcome) -> Result<Vec<String>> {
    let lists = outcome.collected.extract_if(.., |(name, _)| name == HEADER_LIST.1);
    let Some((_, list)) = lists.last() else { return Ok(Vec::new()) };
    let rule = capture::head(&list, 4 << 20)?.replace("\\ ", "\0");
    let paths = rule.split_whitespace().filter(|word| word.starts_with('/'));
    Ok(paths.map(|path| path.replace('\0', " ")).collect())
}
