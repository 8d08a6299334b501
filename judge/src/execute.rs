//! Runs a built program in the sandbox, and says in words how it ended. The caller holds a permit.

use std::fs::File;
use std::os::unix::fs::FileTypeExt;
use std::time::Duration;

use agon_sandbox::{Command, Ending, Limit, Limits, Outcome, Policy, Remote};

use crate::compile::Executable;
use crate::compile::support::SITE_HOOK_FOLDER;
use crate::language::toolchain::{Stamp, Toolchain};
use crate::message::msg;
use crate::pool::Lease;
use crate::problem::{Bound, MAX_TEST_SIZE, bounds};
use crate::{ByteSize, Error, Judge, Language, Message, Result, Verdict, capture, format_duration};

pub const SIGKILL: i32 = 9;
/// With less room than this left, a write may have failed through no fault of the program's.
pub const NEARLY_FULL: ByteSize = ByteSize::kib(256);
/// Under a larger limit, output goes to disk rather than memory.
const OUTPUT_IN_MEMORY: ByteSize = ByteSize::mib(64);
const ERRORS_READ: usize = 8 << 10;

pub struct Invocation {
    pub limits: Limits,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// Each is a new memory file unless it is given.
    pub stdin: Option<File>,
    pub stdout: Option<File>,
    pub stderr: Option<File>,
    /// Descriptors 3, 4 and so on.
    pub pipes: Vec<File>,
    /// The other end of `stdout`, for a program that may close it and go on.
    pub output_reader: Option<File>,
    pub place: Vec<(String, File)>,
    pub collect: Vec<String>,
    pub scratch: ByteSize,
    /// Whether its [`Remote`] will be asked what it is doing.
    pub is_observed: bool,
}

impl Invocation {
    pub fn new(limits: Limits) -> Self {
        let scratch = limits.output.max(ByteSize::mib(64)) + ByteSize::mib(64);
        Self {
            limits,
            args: Vec::new(),
            env: Vec::new(),
            stdin: None,
            stdout: None,
            stderr: None,
            pipes: Vec::new(),
            output_reader: None,
            place: Vec::new(),
            collect: Vec::new(),
            scratch,
            is_observed: false,
        }
    }

    /// Another run like this one, without the files that it was given.
    pub fn again(&self) -> Self {
        let (args, env, collect) = (self.args.clone(), self.env.clone(), self.collect.clone());
        Self { args, env, collect, ..Self::new(self.limits) }
    }
}

pub struct Running<'j> {
    judge: &'j Judge,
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
    /// Held while collected files take up room in its working folder.
    _lease: Lease<'j>,
}

pub fn base_environment(
    language: &Language,
    toolchain: &Toolchain,
    memory: ByteSize,
) -> Vec<(String, String)> {
    let own = language.env.iter().map(|(name, value)| (name.clone(), with_memory(value, memory)));
    own.chain([
        ("PATH".to_owned(), toolchain.search_path()),
        ("LANG".to_owned(), "C.UTF-8".to_owned()),
        // Templates look for their author's name here, and the list of users is out of sight.
        ("USER".to_owned(), "contestant".to_owned()),
    ])
    .collect()
}

fn with_memory(word: &str, memory: ByteSize) -> String {
    if !word.contains('{') {
        return word.to_owned();
    }
    let mib = (memory.0 >> 20).max(1);
    // The JVM refuses a stack above 1 GiB.
    let stack_mib = mib.min(1024);
    let sizes = [
        ("{memory_bytes}", memory.0),
        ("{memory_mib}", mib),
        ("{heap_mib}", mib + 20),
        ("{stack_mib}", stack_mib),
        ("{stack_kib}", stack_mib << 10),
    ];
    sizes.iter().fold(word.to_owned(), |word, (name, size)| word.replace(name, &size.to_string()))
}

impl Judge {
    /// What a problem's own programs start from: generous limits, and the test's bounds.
    pub(crate) fn tool_invocation(&self, args: &[String], bounds: &[Bound]) -> Result<Invocation> {
        let mut invocation = Invocation::new(Limits::new(
            Duration::from_secs(30),
            ByteSize::mib(2048),
            MAX_TEST_SIZE,
        ));
        invocation.args = args.to_vec();
        invocation.env = vec![
            ("AGON_BOUNDS".to_owned(), bounds::encode(bounds)),
            ("AGON_LANG".to_owned(), self.locale.code().to_owned()),
        ];
        invocation.stdout = Some(capture::memory_file()?);
        invocation.scratch = ByteSize(4 * MAX_TEST_SIZE.0);
        Ok(invocation)
    }

    pub(crate) fn execute<'j>(
        &'j self,
        executable: &'j Executable,
        invocation: Invocation,
    ) -> Result<Finished<'j>> {
        self.launch(executable, invocation)?.0.wait(|| ())
    }

    pub(crate) fn launch<'j>(
        &'j self,
        executable: &'j Executable,
        invocation: Invocation,
    ) -> Result<(Running<'j>, Remote)> {
        let Executable { build, language, toolchain, main, data, may_fork, options } = executable;
        let Invocation {
            mut limits,
            args,
            env,
            stdin,
            stdout,
            stderr,
            pipes,
            output_reader,
            mut place,
            collect,
            mut scratch,
            is_observed,
        } = invocation;
        let build_state = build.state().ok_or_else(|| self.store.damaged())?;
        let memory = limits.memory;
        self.machine.require_room(language, memory)?;
        limits.memory = memory + language.memory_extra;
        let folder = build.folder.to_string_lossy();
        let word = |word: &String| {
            with_memory(word, memory).replace("{main}", main).replace("{build}", &folder)
        };
        let mut argv: Vec<_> = language.run.iter().map(word).chain(args).collect();
        argv[0] = toolchain.program(&argv[0]).to_owned();
        argv.splice(1..1, options.macro_flags(&language.define_at_run));

        let is_pipe = |file: &File| file.metadata().is_ok_and(|file| file.file_type().is_fifo());
        let piped = [&stdout, &stderr].map(|given| given.as_ref().is_some_and(is_pipe));
        let stdout = match stdout {
            Some(given) => given,
            None if limits.output > OUTPUT_IN_MEMORY => self.store.spool()?,
            None => capture::memory_file()?,
        };
        let stderr = stderr.map_or_else(capture::memory_file, Ok)?;
        let streams = [
            stdin.map_or_else(capture::memory_file, Ok)?,
            stdout.try_clone()?,
            stderr.try_clone()?,
        ];
        let mut command = Command::new(argv, limits, streams);
        let stdout = if output_reader.is_some() { capture::memory_file()? } else { stdout };
        (command.pipes, command.output_reader) = (pipes, output_reader);
        command.is_observed = is_observed;
        command.env =
            [base_environment(language, toolchain, memory), env, options.environment()].concat();
        if language.uses_python_support() {
            command.env.push(("PYTHONPATH".to_owned(), format!("{folder}/{SITE_HOOK_FOLDER}")));
            command.env.push(("AGON_LIBRARIES".to_owned(), toolchain.libraries.join("\n")));
        }
        for name in data {
            // A build script may have removed it.
            if let Ok(file) = File::open(build.folder.join(name))
                && place.iter().all(|(placed, _)| placed != name)
            {
                scratch.0 += capture::length(&file)?;
                place.push((name.clone(), file));
            }
        }
        (command.place, command.collect) = (place, collect);

        let mut policy = Policy::default();
        policy.readable = toolchain.readable.iter().chain([&build.folder]).cloned().collect();
        (policy.scratch, policy.may_fork) = (scratch, *may_fork);
        self.stop_if_cancelled()?;
        let launched = self
            .pool
            .lease(policy)
            .and_then(|mut lease| Ok((lease.sandbox().launch(command)?, lease)));
        let (remote, lease) = launched
            .or_else(|error| self.require_unchanged(executable, &build_state).and(Err(error)))?;
        Ok((
            Running { judge: self, executable, limits, stdout, stderr, piped, build_state, lease },
            remote,
        ))
    }

    /// A run means nothing if its files were deleted from the cache meanwhile.
    fn require_unchanged(&self, executable: &Executable, state: &[Stamp]) -> Result<()> {
        match executable.build.state().is_some_and(|now| now == state) {
            true => Ok(()),
            false => Err(self.store.damaged()),
        }
    }
}

impl<'j> Running<'j> {
    pub fn wait(self, asleep: impl FnMut()) -> Result<Finished<'j>> {
        let Self { judge, executable, limits, stdout, stderr, piped, build_state, mut lease } =
            self;
        let outcome = lease.sandbox().wait(&judge.cancel, asleep);
        judge.require_unchanged(executable, &build_state)?;
        let outcome = outcome?;
        lease.reusable = true;
        // A pipe's reader sees its end only now, with the program reaped, whenever it closed its own copy.
        let only_files =
            |stream: File, is_pipe| if is_pipe { capture::memory_file() } else { Ok(stream) };
        let (stdout, stderr) = (only_files(stdout, piped[0])?, only_files(stderr, piped[1])?);
        if outcome.exceeded == Some(Limit::Starved) {
            return Err(Error::judge(msg!("machine-overloaded")));
        }
        // Memory files and pipes report a disk of no blocks.
        let output_room = (limits.output > OUTPUT_IN_MEMORY)
            .then(|| rustix::fs::fstatvfs(&stdout).ok())
            .flatten();
        let output_room = output_room
            .filter(|disk| disk.f_blocks > 0)
            .map(|disk| ByteSize(disk.f_bavail * disk.f_frsize));
        if outcome.exceeded.is_none()
            && output_room.into_iter().chain(outcome.scarce_room).any(|room| room < NEARLY_FULL)
        {
            return Err(Error::judge(msg!("disk-full")));
        }
        judge.machine.require_no_part_in(
            &outcome,
            &limits,
            &executable.language,
            [&stdout, &stderr],
        )?;
        Ok(Finished {
            outcome,
            stdout,
            stderr,
            limits,
            language: &executable.language,
            _lease: lease,
        })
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

    pub fn errors(&self) -> Result<String> {
        Ok(capture::ends(&self.stderr, ERRORS_READ)?)
    }

    pub fn take_collected(&mut self, name: &str) -> Option<File> {
        let position = self.outcome.collected.iter().position(|(known, _)| known == name)?;
        Some(self.outcome.collected.remove(position).1)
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
            (None, Ending::Exited(code)) => (Verdict::Re, msg!("exited-with", code = code)),
            (None, Ending::Signalled(signal)) => (Verdict::Re, msg!("signalled", signal = signal)),
        }))
    }

    /// How a problem's program ended, and what it said, for an error that names its file.
    pub fn account(&self, judge: &Judge) -> Result<String> {
        let ending =
            self.failure()?.map_or_else(|| msg!("exited-with", code = 0), |(_, reason)| reason);
        let said = crate::text::shortened(self.errors()?.trim(), 1000);
        Ok([ending.text(judge.locale), said].join("\n").trim_end().to_owned())
    }

    /// An allocation that the kernel refuses outright leaves no mark on resident memory.
    fn said_out_of_memory(&self) -> Result<bool> {
        let errors = self.errors()?;
        Ok(self.language.out_of_memory.iter().any(|sign| errors.contains(sign)))
    }
}
