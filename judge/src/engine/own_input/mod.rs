//! Runs a program on the user's own input, with no problem to judge it by.

pub mod practice;
pub mod repeat;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use agon_sandbox::{ByteSize, Level, Limits, Remote};
use serde::Serialize;

use self::repeat::{Ran, Recorded, recorded_input};
use super::build::{self, Built};
use super::run::{self, Executable, Finished, Invocation, checks};
use super::{Context, Permit, capture, health, sources};
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::units::milliseconds;
use crate::model::{
    AppliedLimits, Diagnosis, Error, Message, Program, Request, Result, Source, Submission,
    Verdict, msg, text,
};

const TIME: Duration = Duration::from_secs(10);
const MEMORY: ByteSize = ByteSize::mib(1024);
const OUTPUT: ByteSize = ByteSize::mib(64);

/// How a run on the user's own input ended.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RunReport {
    /// The id of the program's language.
    pub language: String,
    /// The sandbox in which it ran.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub sandbox: Level,
    /// How it failed, or `None` if it ended well. With nothing to check, it is never accepted.
    pub verdict: Option<Verdict>,
    /// The reason for the verdict.
    pub message: String,
    /// Its exit code, if it exited by itself.
    pub exit_code: Option<i32>,
    /// The processor time that it used.
    pub cpu_ms: f64,
    /// The time that passed on the clock.
    pub wall_ms: f64,
    /// The most memory that it used.
    pub memory_kib: u64,
    /// The limits that held.
    pub limits: AppliedLimits,
    /// The compiler's messages.
    pub compile_log: String,
    /// Where it crashed, if that could be found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagnosis: Vec<Diagnosis>,
    #[serde(skip)]
    pub(crate) signal: Option<i32>,
}

/// The limits of a run with no problem.
pub fn usual_limits() -> Limits {
    Limits::new(TIME, MEMORY, OUTPUT)
}

pub enum OwnInput {
    /// The judge's own copy of the user's file.
    File(File),
    /// While it is typed, waiting for it does not count.
    Stream { reader: Box<dyn Read + Send>, is_typed: bool },
}

impl OwnInput {
    /// A file whose lines end in LF, as a stored test's do.
    pub fn copy_of(input: impl Read) -> Result<Self> {
        let mut copy = capture::memory_file()?;
        let mut input = text::normalized(input).take(MAX_TEST_SIZE.0 + 1);
        let stdin = Path::new("/dev/stdin");
        io::copy(&mut input, &mut copy).map_err(|error| Error::unreadable(stdin, &error))?;
        if input.limit() == 0 {
            return Err(Error::user(msg!("file-too-large", limit = MAX_TEST_SIZE)).in_file(stdin));
        }
        copy.rewind()?;
        Ok(Self::File(copy))
    }

    /// With a file that holds whatever the program has been given.
    fn with_copy(self) -> io::Result<(Self, File)> {
        match self {
            Self::File(file) => Ok((Self::File(file.try_clone()?), file)),
            Self::Stream { reader, is_typed } => {
                let copy = capture::memory_file()?;
                let reader = Box::new(Recorded { reader, copy: copy.try_clone()? });
                Ok((Self::Stream { reader, is_typed }, copy))
            }
        }
    }
}

impl RunReport {
    /// The report as it stands before the run, which is final if the program did not compile.
    fn of_build(
        context: &Context,
        source: &Source,
        program: &Program,
        built: &Built,
        limits: AppliedLimits,
    ) -> Result<Self> {
        let log = built.as_ref().map_or_else(|log| log, |executable| &executable.build.log);
        Ok(Self {
            language: source.language.id.clone(),
            sandbox: context.confinement()?.level,
            verdict: Some(Verdict::Ce),
            message: String::new(),
            exit_code: None,
            cpu_ms: 0.0,
            wall_ms: 0.0,
            memory_kib: 0,
            limits,
            compile_log: program.with_name(log, &source.name),
            diagnosis: Vec::new(),
            signal: None,
        })
    }

    fn add_run(&mut self, finished: &Finished, failure: Option<(Verdict, Message)>) {
        let usage = finished.outcome.usage;
        self.verdict = failure.as_ref().map(|(verdict, _)| *verdict);
        self.message = failure.map(|(_, reason)| reason.text(finished.locale)).unwrap_or_default();
        self.exit_code = finished.exit_code();
        self.signal = finished.signal();
        self.cpu_ms = milliseconds(usage.cpu);
        self.wall_ms = milliseconds(usage.wall);
        self.memory_kib = usage.memory.0 >> 10;
    }
}

/// Streams go through pipes, so the program never holds the user's terminal or files.
///
/// A run that failed comes with what is needed to repeat it.
pub fn run(
    context: &Context,
    submission: &Submission,
    request: Request,
    input: OwnInput,
    outputs: [&mut (dyn Write + Send); 2],
) -> Result<(RunReport, Option<Ran>)> {
    let source = submission.source_file().ok_or_else(|| Error::user(msg!("source-empty")))?;
    let language = &source.language;
    let (limits, applied) = request.limits(usual_limits(), Some(language));
    let program = || sources::alone(context, source);
    let built = context.retry_if_cache_damaged(|| build::compile(context, &program()?))?;
    let mut report = RunReport::of_build(context, source, &program()?, &built, applied)?;
    let Ok(executable) = built else { return Ok((report, None)) };

    let is_stream = matches!(input, OwnInput::Stream { .. });
    let (input, copy) = input.with_copy()?;
    let permit = context.permit()?;
    let (finished, flooded) = match &executable.checked {
        Some(checked) => run_showing(&permit, checked, checks::with_room(limits), input, outputs)?,
        None => run_showing(&permit, &executable, limits, input, outputs)?,
    };
    let has_checks = executable.checked.is_some();
    let has_fault = has_checks && finished.was_stopped_by_checks()?;
    let failure = match finished.failure()? {
        _ if flooded => Some((Verdict::Ole, msg!("wrote-too-much", limit = OUTPUT))),
        _ if has_fault => Some((Verdict::Re, msg!("checks-found-fault"))),
        failure => failure,
    };
    report.add_run(&finished, failure);
    if report.verdict.is_none() {
        return Ok((report, None));
    }
    let errors = finished.errors()?;
    drop(finished);
    drop(permit);
    let input = if is_stream { recorded_input(&copy)? } else { Some(copy) };
    let mut ran = Ran { executable, limits, input, errors };
    if has_checks && !has_fault && !flooded {
        ran.errors = repeat_without_checks(context, &ran, &mut report)?;
    }
    if matches!(report.verdict, Some(Verdict::Re | Verdict::Mle)) {
        health::require_working_runtime(context, language)?;
    }
    Ok((report, Some(ran)))
}

/// The checks found no fault, so the failure counts only if the ordinary build fails too.
/// Returns that build's standard error.
fn repeat_without_checks(context: &Context, ran: &Ran, report: &mut RunReport) -> Result<String> {
    let permit = context.permit()?;
    let finished = ran.repeat(&permit, &ran.executable, ran.limits)?;
    let failure = finished.as_ref().map(Finished::failure).transpose()?.flatten();
    let Some((finished, failure)) = finished.zip(failure) else {
        return Err(Error::user(msg!("checks-in-the-way")));
    };
    report.add_run(&finished, Some(failure));
    finished.errors()
}

/// Passes on what the program writes as it comes, and says whether that was too much.
fn run_showing<'j>(
    permit: &'j Permit,
    executable: &'j Executable,
    limits: Limits,
    input: OwnInput,
    [output, errors]: [&mut (dyn Write + Send); 2],
) -> Result<(Finished<'j>, bool)> {
    let file = |pipe: OwnedFd| Some(File::from(pipe));
    let has_ended = AtomicBool::new(false);
    let (from_stderr, stderr) = io::pipe()?;
    let mut invocation = Invocation { stderr: file(stderr.into()), ..Invocation::new(limits) };
    let from_stdout: Box<dyn Read + Send> = match input {
        // Node drops what a pipe has not taken when it is told to exit, so this is a file too.
        OwnInput::File(input) => {
            let stdout = capture::memory_file()?;
            invocation.stdin = Some(input);
            invocation.stdout = Some(stdout.try_clone()?);
            Box::new(GrowingFile { file: stdout, offset: 0, has_ended: &has_ended })
        }
        OwnInput::Stream { mut reader, is_typed } => {
            let (stdin, mut to_program) = io::pipe()?;
            let (from_stdout, stdout) = io::pipe()?;
            invocation.stdin = file(stdin.into());
            invocation.stdout = file(stdout.into());
            if is_typed {
                invocation.limits.wall = Duration::from_secs(3600);
            }
            // Never joined: it may be waiting for input that the program no longer wants.
            thread::spawn(move || io::copy(&mut reader, &mut to_program));
            Box::new(from_stdout)
        }
    };
    let (running, remote) = run::launch(permit, executable, invocation)?;
    let said = capture::memory_file()?;
    let (finished, flooded) = thread::scope(|scope| {
        let pumps = [
            scope.spawn(|| pump(from_stdout, output, None, &remote)),
            scope.spawn(|| pump(from_stderr, errors, Some(&said), &remote)),
        ];
        let finished = running.wait(|| ());
        has_ended.store(true, SeqCst);
        (finished, pumps.map(|pump| pump.join().unwrap_or(false)).contains(&true))
    });
    let mut finished = finished?;
    finished.stderr = said;
    let Finished { outcome, limits, stdout, stderr, .. } = &finished;
    let language = &executable.program.language;
    permit.context.machine.require_no_part_in(outcome, limits, language, [stdout, stderr])?;
    Ok((finished, flooded))
}

/// Reads a file that a program is still writing.
struct GrowingFile<'a> {
    file: File,
    offset: u64,
    has_ended: &'a AtomicBool,
}

impl Read for GrowingFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let is_complete = self.has_ended.load(SeqCst);
            let length = self.file.read_at(buffer, self.offset)?;
            if length > 0 || is_complete {
                self.offset += length as u64;
                return Ok(length);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// Copies a stream as it comes, and says whether it passed the output limit.
fn pump(
    from: impl Read,
    to: &mut (dyn Write + Send),
    mut copy: Option<&File>,
    remote: &Remote,
) -> bool {
    let mut limited = from.take(OUTPUT.0 + 1);
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = limited.read(&mut buffer) {
        // A reader that has gone, such as `head`, is no reason to fail the program.
        let _ = to.write_all(&buffer[..length]).and_then(|()| to.flush());
        let _ = copy.as_mut().map(|copy| copy.write_all(&buffer[..length]));
    }
    let flooded = limited.limit() == 0;
    if flooded {
        remote.kill();
    }
    flooded
}
