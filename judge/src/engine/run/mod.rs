//! Runs a built program in the sandbox, and says in words how it ended.

pub mod checks;
pub mod environment;
pub mod executable;
pub mod invocation;

use std::fs::File;
use std::os::unix::fs::FileTypeExt;
use std::time::Duration;

use agon_sandbox::{ByteSize, Command, Ending, Limit, Limits, Outcome, Policy, Remote};

use self::environment::{base_environment, with_memory};
use super::pool::Lease;
use super::prebuilt::NAME_VARIABLE;
use super::store::Build;
use super::store::stamp::Stamp;
use super::{Context, Permit, capture};
use crate::model::support_files::SITE_HOOK_FOLDER;
use crate::model::units::format_duration;
use crate::model::{Error, Language, Locale, Message, Program, Result, Rules, Verdict, msg, text};

pub use self::executable::Executable;
pub use self::invocation::Invocation;

/// With less room than this left, a write may have failed through no fault of the program's.
pub const NEARLY_FULL: ByteSize = ByteSize::kib(256);
/// Under a larger limit, output goes to disk rather than memory.
const OUTPUT_IN_MEMORY: ByteSize = ByteSize::mib(64);
const ERRORS_READ: usize = 8 << 10;

pub struct Running<'j> {
    context: &'j Context,
    executable: &'j Executable,
    limits: Limits,
    stdout: File,
    stderr: File,
    piped: [bool; 2],
    /// As it was before the run.
    build_state: Vec<Stamp>,
    lease: Lease<'j>,
}

pub struct Finished<'j> {
    pub outcome: Outcome,
    pub stdout: File,
    pub stderr: File,
    pub limits: Limits,
    language: &'j Language,
    pub locale: Locale,
    /// Held while collected files take up room in its working folder.
    _lease: Lease<'j>,
}

pub fn execute<'j>(
    permit: &'j Permit,
    executable: &'j Executable,
    invocation: Invocation,
) -> Result<Finished<'j>> {
    launch(permit, executable, invocation)?.0.wait(|| ())
}

/// Starts a program. It cannot outlive the permit.
pub fn launch<'j>(
    permit: &'j Permit,
    executable: &'j Executable,
    invocation: Invocation,
) -> Result<(Running<'j>, Remote)> {
    let context = permit.context;
    let Executable { build, toolchain, program, prebuilt_name, has_checks, .. } = executable;
    let Program { language, main, data, may_fork, options, .. } = program;
    let Invocation { mut limits, mut scratch, stdin, stdout, stderr, .. } = invocation;
    let build_state = build.state().ok_or_else(|| context.store().damaged())?;
    let memory = limits.memory;
    context.machine.require_room(language, memory)?;
    limits.memory = memory + language.memory_extra;
    let folder = build.folder.to_string_lossy();
    let word = |word: &String| {
        with_memory(word, memory).replace("{main}", main).replace("{build}", &folder)
    };
    let mut argv: Vec<_> = language.run.iter().map(word).chain(invocation.args).collect();
    argv[0] = toolchain.program(&argv[0]).to_owned();
    argv.splice(1..1, options.macro_flags(&language.define_at_run));
    if *has_checks {
        argv.splice(1..1, language.debug_at_run.clone());
    }

    let is_pipe = |file: &File| file.metadata().is_ok_and(|file| file.file_type().is_fifo());
    let piped = [&stdout, &stderr].map(|given| given.as_ref().is_some_and(is_pipe));
    let stdout = match stdout {
        Some(given) => given,
        None if limits.output > OUTPUT_IN_MEMORY => context.store().spool()?,
        None => capture::memory_file()?,
    };
    let stderr = stderr.map_or_else(capture::memory_file, Ok)?;
    let streams =
        [stdin.map_or_else(capture::memory_file, Ok)?, stdout.try_clone()?, stderr.try_clone()?];
    let mut command = Command::new(argv, limits, streams);
    let stdout = if invocation.output_reader.is_some() { capture::memory_file()? } else { stdout };
    command.pipes = invocation.pipes;
    command.output_reader = invocation.output_reader;
    command.is_observed = invocation.is_observed;
    command.processor = invocation.processor;
    command.is_background = context.is_in_background;
    command.place = invocation.place;
    command.collect = invocation.collect;
    command.env = base_environment(language, toolchain, memory);
    command.env.extend(invocation.env.into_iter().chain(options.environment()));
    command.env.extend(prebuilt_name.map(|name| (NAME_VARIABLE.to_owned(), name.to_owned())));
    if *has_checks {
        let owned = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        command.env.extend(checks::ENVIRONMENT.map(owned));
    }
    if language.uses_python_support() {
        command.env.push(("PYTHONPATH".to_owned(), format!("{folder}/{SITE_HOOK_FOLDER}")));
        command.env.push(("AGON_LIBRARIES".to_owned(), toolchain.libraries.join("\n")));
    }
    for name in data {
        // A build script may have removed it.
        if let Ok(file) = File::open(build.folder.join(name))
            && command.place.iter().all(|(placed, _)| placed != name)
        {
            scratch.0 += capture::length(&file)?;
            command.place.push((name.clone(), file));
        }
    }

    let mut policy = Policy::default();
    policy.readable = toolchain.readable.iter().chain([&build.folder]).cloned().collect();
    policy.scratch = scratch;
    policy.may_fork = *may_fork;
    context.stop_if_cancelled()?;
    let launched =
        permit.sandbox(policy).and_then(|mut lease| Ok((lease.sandbox().launch(command)?, lease)));
    let (remote, lease) = launched
        .or_else(|error| require_unchanged(context, build, &build_state).and(Err(error)))?;
    let running =
        Running { context, executable, limits, stdout, stderr, piped, build_state, lease };
    Ok((running, remote))
}

/// Runs a greeting, and says how it ended if it did not print `hello`.
pub fn greeting_failure(context: &Context, executable: &Executable) -> Result<Option<String>> {
    let limits = Limits::new(Duration::from_secs(10), ByteSize::mib(256), ByteSize::mib(1));
    let permit = context.permit()?;
    let finished = execute(&permit, executable, Invocation::new(limits))?;
    let greeted =
        finished.exit_code() == Some(0) && capture::head(&finished.stdout, 100)?.trim() == "hello";
    if greeted { Ok(None) } else { finished.account().map(Some) }
}

/// A run means nothing if its files were deleted from the cache meanwhile.
fn require_unchanged(context: &Context, build: &Build, state: &[Stamp]) -> Result<()> {
    let is_unchanged = build.state().is_some_and(|now| now == state);
    if is_unchanged { Ok(()) } else { Err(context.store().damaged()) }
}

impl<'j> Running<'j> {
    pub fn wait(self, asleep: impl FnMut()) -> Result<Finished<'j>> {
        let Self { context, executable, limits, stdout, stderr, piped, build_state, mut lease } =
            self;
        let outcome = lease.sandbox().wait(&context.cancel, asleep);
        require_unchanged(context, &executable.build, &build_state)?;
        let outcome = outcome?;
        lease.reusable = true;
        // A pipe's reader sees its end only now, with the program reaped, whenever it closed its own copy.
        let only_files =
            |stream: File, is_pipe| if is_pipe { capture::memory_file() } else { Ok(stream) };
        let stdout = only_files(stdout, piped[0])?;
        let stderr = only_files(stderr, piped[1])?;
        if outcome.exceeded == Some(Limit::Starved) {
            return Err(Error::judge(msg!("machine-overloaded")));
        }
        // Memory files and pipes report a disk of no blocks.
        let is_spooled = limits.output > OUTPUT_IN_MEMORY;
        let disk = if is_spooled { rustix::fs::fstatvfs(&stdout).ok() } else { None };
        let disk = disk.filter(|disk| disk.f_blocks > 0);
        let output_room = disk.map(|disk| ByteSize(disk.f_bavail * disk.f_frsize));
        let mut rooms = output_room.into_iter().chain(outcome.scarce_room);
        if outcome.exceeded.is_none() && rooms.any(|room| room < NEARLY_FULL) {
            return Err(Error::judge(msg!("disk-full")));
        }
        let language = &executable.program.language;
        context.machine.require_no_part_in(&outcome, &limits, language, [&stdout, &stderr])?;
        let locale = context.locale;
        Ok(Finished { outcome, stdout, stderr, limits, language, locale, _lease: lease })
    }
}

impl Finished<'_> {
    /// The exit code of a program that ended by itself within its limits.
    pub fn exit_code(&self) -> Option<i32> {
        match (self.outcome.exceeded, self.outcome.ending) {
            (None, Ending::Exited(code)) => Some(code),
            _ => None,
        }
    }

    /// The signal that ended a program within its limits.
    pub fn signal(&self) -> Option<i32> {
        match (self.outcome.exceeded, self.outcome.ending) {
            (None, Ending::Signalled(signal)) => Some(signal),
            _ => None,
        }
    }

    pub fn errors(&self) -> Result<String> {
        Ok(capture::ends(&self.stderr, ERRORS_READ)?)
    }

    /// For a run with checks: whether it ended because they found a fault.
    pub fn was_stopped_by_checks(&self) -> Result<bool> {
        Ok(self.exit_code() != Some(0) && checks::report_a_fault(&self.errors()?))
    }

    pub fn take_collected(&mut self, name: &str) -> Option<File> {
        let position = self.outcome.collected.iter().position(|(known, _)| known == name)?;
        Some(self.outcome.collected.remove(position).1)
    }

    /// The output, or the reason that there is none. Where both ways are allowed, a file with
    /// anything in it wins.
    pub fn output(&mut self, rules: &Rules) -> Result<std::result::Result<File, Message>> {
        let Some(name) = &rules.output_file else { return Ok(Ok(self.stdout.try_clone()?)) };
        Ok(match self.take_collected(name) {
            Some(file) if !rules.standard_streams || capture::length(&file)? > 0 => Ok(file),
            _ if rules.standard_streams => Ok(self.stdout.try_clone()?),
            _ => Err(msg!("output-file-missing", file = name)),
        })
    }

    /// The verdict of a run that did not end well, with the reason.
    pub fn failure(&self) -> Result<Option<(Verdict, Message)>> {
        let limits = &self.limits;
        let out_of_memory = || (Verdict::Mle, msg!("ran-out-of-memory", limit = limits.memory));
        Ok(Some(match (self.outcome.exceeded, self.outcome.ending) {
            (None, Ending::Exited(0)) => return Ok(None),
            (Some(Limit::Cpu), _) => {
                (Verdict::Tle, msg!("ran-out-of-time", limit = format_duration(limits.cpu)))
            }
            (Some(Limit::Wall), _) => {
                (Verdict::Tle, msg!("ran-idle", limit = format_duration(limits.wall)))
            }
            (Some(Limit::Memory), _) => out_of_memory(),
            (Some(Limit::Output), _) => {
                (Verdict::Ole, msg!("wrote-too-much", limit = limits.output))
            }
            (Some(Limit::Scratch), _) => (Verdict::Ole, msg!("filled-folder")),
            (Some(_), _) => (Verdict::Re, msg!("too-many-threads")),
            (None, _) if self.said_out_of_memory()? => out_of_memory(),
            (None, Ending::Exited(code)) => (Verdict::Re, msg!("exited-with", code)),
            (None, Ending::Signalled(signal)) => (Verdict::Re, msg!("signalled", signal)),
        }))
    }

    /// How a problem's program ended, and what it said, for an error that names its file.
    pub fn account(&self) -> Result<String> {
        let ending =
            self.failure()?.map_or_else(|| msg!("exited-with", code = 0), |(_, reason)| reason);
        let said = text::shortened(self.errors()?.trim(), 1000);
        Ok([ending.text(self.locale), said].join("\n").trim_end().to_owned())
    }

    /// An allocation that the kernel refuses outright leaves no mark on resident memory.
    fn said_out_of_memory(&self) -> Result<bool> {
        let errors = self.errors()?;
        Ok(self.language.out_of_memory.iter().any(|sign| errors.contains(sign)))
    }
}
