//! One confined, cached run of a compiler.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use agon_sandbox::{ByteSize, Command, Ending, Limit, Limits, Outcome, Policy};
use serde::Serialize;

use crate::engine::machine::SIGKILL;
use crate::engine::run::NEARLY_FULL;
use crate::engine::run::environment::base_environment;
use crate::engine::store::{Build, Compiled, Key, SystemFiles};
use crate::engine::{Context, Permit, capture, parallel};
use crate::model::units::format_duration;
use crate::model::{Blob, Error, Language, Locale, Message, Result, msg};

const CPU: Duration = Duration::from_secs(30);
/// `bits/stdc++.h` alone takes up to ten times as long as a greeting.
const SLOW_GREETING: Duration = Duration::from_secs(3);
const MEMORY: ByteSize = ByteSize::mib(2048);
const LARGEST_FILE: ByteSize = ByteSize::mib(256);
const SCRATCH: ByteSize = ByteSize::mib(1024);
/// Each of a linker's threads reserves as much.
const STACK: ByteSize = ByteSize::mib(256);
const LOG_KEPT: usize = 16 << 10;
/// With this variable, GCC lists every header that it read in this file, whatever its command is.
const HEADER_LIST: (&str, &str) = ("SUNPRO_DEPENDENCIES", "agon_headers.d");
/// Put before the source's name, for the file that holds the rest of it.
const REST: &str = "agon_rest_";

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
    /// The first that has been built is used. It does not change the result.
    #[serde(skip)]
    pub headers: Vec<Precompiled>,
}

pub struct Precompiled {
    /// The step that builds it.
    pub step: Step,
    /// What is compiled in place of the source, when the header holds the start of that.
    pub rest: Option<Vec<u8>>,
}

/// How a compiler ended, and what it printed.
struct Ended {
    outcome: Outcome,
    log: File,
    /// Whether it compiled only the rest of the source.
    was_split: bool,
}

impl Step {
    pub fn key(&self, context: &Context, language: &Language) -> Result<Key> {
        let toolchain = context.toolchain(language)?;
        // An unconfined compiler could have included files that a confined one cannot see.
        Ok(Key::new("build", (self, &language.env, &*toolchain, context.is_unconfined())))
    }

    pub fn run(&self, context: &Context, language: &Language) -> Result<Compiled> {
        let key = self.key(context, language)?;
        context.compiling.joined(&key, || match context.store().build(&key) {
            Some(build) => Ok(Ok(Arc::new(build))),
            None => self.run_afresh(context, language, &key),
        })
    }

    fn run_afresh(&self, context: &Context, language: &Language, key: &Key) -> Result<Compiled> {
        let store = context.store();
        let keep = |files, log_and_cost, read| {
            Ok(Ok(Arc::new(store.keep_build(key, files, log_and_cost, read)?)))
        };
        self.files.iter().try_for_each(|(_, blob)| store.audit(blob))?;
        if self.command.is_empty() {
            return keep(store.open_all(&self.files)?, Default::default(), SystemFiles::default());
        }
        let permit = context.permit()?;
        // Another request may have built it while this one waited.
        if let Some(build) = store.build(key) {
            return Ok(Ok(Arc::new(build)));
        }
        let started = SystemTime::now();
        let (ended, header) = self.run_with_header(&permit, language)?;
        let log = ended.shown_log()?;
        if let Some(addition) = ended.failure(&log, context.locale)? {
            return Ok(Err(log + &addition));
        }
        let mut outcome = ended.outcome;
        let mut read = take_header_list(&mut outcome)?;
        read.extend(header.into_iter().flat_map(|header| header.system_files));
        keep(outcome.collected, (log, outcome.usage.cpu), SystemFiles::read_since(read, started))
    }

    /// Uses the precompiled header, and returns it, only if it has been built: a verdict never
    /// waits for it. Hashing it takes a fifth as long as compiling, so the two run side by side.
    fn run_with_header(
        &self,
        permit: &Permit,
        language: &Language,
    ) -> Result<(Ended, Option<Build>)> {
        let store = permit.context.store();
        for Precompiled { step, rest } in &self.headers {
            let key = step.key(permit.context, language)?;
            if let Some(folder) = store.unchecked_build(&key) {
                let compile =
                    || self.run_confined(permit, language, Some(&folder), rest.as_deref());
                let (ended, checked) = parallel::both(compile, || store.build(&key));
                if checked.as_ref().is_some_and(|header| header.folder == folder) {
                    let ended = ended?;
                    if !ended.may_owe_to_split()? {
                        return Ok((ended, checked));
                    }
                }
            }
        }
        Ok((self.run_confined(permit, language, None, None)?, None))
    }

    fn run_confined(
        &self,
        permit: &Permit,
        language: &Language,
        header: Option<&Path>,
        rest: Option<&[u8]>,
    ) -> Result<Ended> {
        let context = permit.context;
        let toolchain = context.toolchain(language)?;
        let word = |(position, word): (usize, &String)| match word.as_str() {
            "{precompiled}" => header.map(|folder| format!("-I{}", folder.display())),
            _ if position == 0 => Some(toolchain.program(word).to_owned()),
            _ if rest.is_some() && *word == self.files[0].0 => Some(format!("{REST}{word}")),
            _ => Some(word.clone()),
        };
        let log = capture::memory_file()?;
        let streams = [capture::memory_file()?, log.try_clone()?, log.try_clone()?];
        let argv = self.command.iter().enumerate().filter_map(word).collect();
        let mut limits = Limits::new(CPU, MEMORY, LARGEST_FILE);
        limits.max_stack = Some(STACK);
        let mut command = Command::new(argv, limits, streams);
        command.is_background = context.is_in_background;
        command.env = base_environment(language, &toolchain, ByteSize::mib(64));
        command.env.extend_from_slice(&self.env);
        command.env.push((HEADER_LIST.0.to_owned(), HEADER_LIST.1.to_owned()));
        command.place = context.store().open_all(&self.files)?;
        if let Some(rest) = rest {
            command.place.push((format!("{REST}{}", self.files[0].0), capture::holding(rest)?));
        }
        command.collect = [&self.keep[..], &[HEADER_LIST.1.to_owned()]].concat();

        let mut policy = Policy::default();
        policy.readable = toolchain.readable.iter().chain(&self.readable).cloned().collect();
        policy.readable.extend(header.map(Path::to_owned));
        policy.may_fork = true;
        policy.scratch = SCRATCH;
        let mut lease = permit.sandbox(policy)?;
        let outcome = lease.sandbox().run(command, &context.cancel)?;
        lease.reusable = true;
        context.machine.require_no_part_in(&outcome, &limits, language, [&log, &log])?;
        Ok(Ended { outcome, log, was_split: rest.is_some() })
    }
}

impl Ended {
    fn shown_log(&self) -> Result<String> {
        let is_cut = capture::length(&self.log)? > LOG_KEPT as u64;
        let log = capture::head(&self.log, LOG_KEPT)? + if is_cut { "\n…\n" } else { "" };
        Ok(if self.was_split { log.replace(REST, "") } else { log })
    }

    /// With a precompiled header GCC forgets which of the library's warnings it had turned off.
    /// Nor must a crash of the compiler, or a header that was removed meanwhile, be the source's fault.
    fn may_owe_to_split(&self) -> Result<bool> {
        let log = capture::head(&self.log, LOG_KEPT)?;
        let is_suspect = |line: &str| {
            (line.starts_with('/') && line.contains(": warning: "))
                || line.contains("internal compiler error")
                || line.contains("inlining failed")
                || line.contains("PCH")
                || (line.starts_with(REST) && line.contains("error: "))
        };
        Ok(self.was_split && log.lines().any(is_suspect))
    }

    /// If the program did not compile, what to add to the log. The machine's faults are errors.
    fn failure(&self, log: &str, locale: Locale) -> Result<Option<String>> {
        let says_full =
            || capture::ends(&self.log, LOG_KEPT).is_ok_and(|log| log.contains("No space left"));
        if self.outcome.scarce_room.is_some_and(|room| room < NEARLY_FULL || says_full()) {
            return Err(Error::judge(msg!("disk-full")));
        }
        let reason = match (self.outcome.exceeded, self.outcome.ending) {
            (None, Ending::Exited(0)) => return Ok(None),
            (None, Ending::Exited(_)) if log.contains("relocation truncated") => {
                msg!("globals-too-large")
            }
            (None, Ending::Exited(_)) => return Ok(Some(String::new())),
            (Some(Limit::Starved), _) | (None, Ending::Signalled(SIGKILL)) => {
                return Err(Error::judge(msg!("machine-overloaded")));
            }
            (Some(Limit::Cpu | Limit::Wall), _) => out_of_time(),
            (Some(Limit::Memory), _) => msg!("compiler-memory", limit = MEMORY),
            (Some(_), _) => msg!("compiler-output", limit = LARGEST_FILE),
            (None, Ending::Signalled(signal)) => msg!("compiler-crashed", signal),
        };
        Ok(Some(reason.text(locale) + "\n"))
    }
}

fn out_of_time() -> Message {
    msg!("compiler-time", limit = format_duration(CPU))
}

/// A compiler that ran out of time says nothing of a program, where even a greeting is slow to build.
pub fn require_quick_machine(context: &Context, log: &str, greeting: &Build) -> Result<()> {
    if greeting.cost < SLOW_GREETING
        || !log.trim_end().ends_with(&out_of_time().text(context.locale))
    {
        return Ok(());
    }
    let greeting = format_duration(Duration::from_secs(greeting.cost.as_secs()));
    Err(Error::judge(msg!("machine-compiles-slowly", limit = format_duration(CPU), greeting)))
}

pub fn words(command: &str) -> Vec<String> {
    command.split(' ').map(str::to_owned).collect()
}

/// The headers from outside the working folder. The list is a rule for `make`.
fn take_header_list(outcome: &mut Outcome) -> Result<Vec<String>> {
    let lists = outcome.collected.extract_if(.., |(name, _)| name == HEADER_LIST.1);
    let Some((_, list)) = lists.last() else { return Ok(Vec::new()) };
    let rule = capture::head(&list, 4 << 20)?.replace("\\ ", "\0");
    let paths = rule.split_whitespace().filter(|word| word.starts_with('/'));
    Ok(paths.map(|path| path.replace('\0', " ")).collect())
}
