//! Runs a program on the user's own input, with no problem to judge it by.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use agon_sandbox::{Limits, Remote};
use serde::Serialize;

use crate::compile::{Built, Executable};
use crate::execute::{Finished, Invocation};
use crate::message::msg;
use crate::problem::MAX_TEST_SIZE;
use crate::program::{Program, SOLUTION};
use crate::submission::Content;
use crate::{
    AppliedLimits, ByteSize, Error, Judge, Level, Message, Request, Result, Submission, TestResult,
    Verdict, capture, text,
};

const TIME: Duration = Duration::from_secs(10);
const MEMORY: ByteSize = ByteSize::mib(1024);
const OUTPUT: ByteSize = ByteSize::mib(64);

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct RunReport {
    pub language: String,
    pub sandbox: Level,
    /// `None` when it ended well: with nothing to check against, it is never accepted.
    pub verdict: Option<Verdict>,
    pub message: String,
    pub exit_code: Option<i32>,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    pub limits: AppliedLimits,
    pub compile_log: String,
}

/// The limits of a run with no problem.
pub(crate) fn usual_limits() -> Limits {
    Limits::new(TIME, MEMORY, OUTPUT)
}

enum Input {
    /// The judge's own copy of the user's file.
    File(File),
    Stream {
        reader: Box<dyn Read + Send>,
        is_typed: bool,
    },
}

impl Judge {
    /// Streams go through pipes, so the program never holds the user's terminal or files. When the
    /// input is `typed`, waiting for it does not count.
    pub fn run(
        &self,
        submission: &Submission,
        request: Request,
        (input, typed): (impl Read + Send + 'static, bool),
        outputs: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        self.run_on(
            submission,
            request,
            Input::Stream { reader: Box::new(input), is_typed: typed },
            outputs,
        )
    }

    /// Runs it as on a stored test: its input and output are files, and the input's lines end in LF.
    pub fn run_on_file(
        &self,
        submission: &Submission,
        request: Request,
        input: impl Read,
        outputs: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        let mut copy = capture::memory_file()?;
        let mut input = text::normalized(input).take(MAX_TEST_SIZE.0 + 1);
        let stdin = Path::new("/dev/stdin");
        io::copy(&mut input, &mut copy).map_err(|error| Error::unreadable(stdin, &error))?;
        if input.limit() == 0 {
            return Err(Error::user(msg!("file-too-large", limit = MAX_TEST_SIZE)).in_file(stdin));
        }
        copy.rewind()?;
        self.run_on(submission, request, Input::File(copy), outputs)
    }

    fn run_on(
        &self,
        submission: &Submission,
        request: Request,
        input: Input,
        outputs: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        let Content::Source { language, text, name } = &submission.0 else {
            return Err(Error::user(msg!("source-empty")));
        };
        let (limits, applied) = request.limits(usual_limits(), Some(language));
        let program = || self.program_saved_as(language, SOLUTION, name, text);
        let built = self.mending(|| self.compile(&program()?))?;
        let report = self.unrun(&program()?, name, &built, applied)?;
        let Ok(executable) = built else { return Ok(report) };

        let (finished, flooded) = self.run_showing(&executable, limits, input, outputs)?;
        let failure = if flooded {
            Some((Verdict::Ole, msg!("wrote-too-much", limit = OUTPUT)))
        } else {
            finished.failure()?
        };
        let report = self.ran(report, &finished, failure);
        if matches!(report.verdict, Some(Verdict::Re | Verdict::Mle)) {
            self.require_working_runtime(language)?;
        }
        Ok(report)
    }

    /// Passes on what the program writes as it comes, and says whether that was too much.
    fn run_showing<'j>(
        &'j self,
        executable: &'j Executable,
        limits: Limits,
        input: Input,
        [output, errors]: [&mut (dyn Write + Send); 2],
    ) -> Result<(Finished<'j>, bool)> {
        let file = |pipe: OwnedFd| Some(File::from(pipe));
        let has_ended = AtomicBool::new(false);
        let (from_stderr, stderr) = io::pipe()?;
        let mut invocation = Invocation { stderr: file(stderr.into()), ..Invocation::new(limits) };
        let from_stdout: Box<dyn Read + Send> = match input {
            // Node drops what a pipe has not taken when it is told to exit, so this is a file too.
            Input::File(input) => {
                let stdout = capture::memory_file()?;
                (invocation.stdin, invocation.stdout) = (Some(input), Some(stdout.try_clone()?));
                Box::new(GrowingFile { file: stdout, offset: 0, has_ended: &has_ended })
            }
            Input::Stream { mut reader, is_typed } => {
                let ((stdin, mut to_program), (from_stdout, stdout)) = (io::pipe()?, io::pipe()?);
                (invocation.stdin, invocation.stdout) = (file(stdin.into()), file(stdout.into()));
                if is_typed {
                    invocation.limits.wall = Duration::from_secs(3600);
                }
                // Never joined: it may be waiting for input that the program no longer wants.
                thread::spawn(move || io::copy(&mut reader, &mut to_program));
                Box::new(from_stdout)
            }
        };
        let _permit = self.gate.shared();
        let (running, remote) = self.launch(executable, invocation)?;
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
        self.machine.require_no_part_in(outcome, limits, &executable.language, [stdout, stderr])?;
        Ok((finished, flooded))
    }

    /// The report as it stands if the program did not compile.
    pub(crate) fn unrun(
        &self,
        program: &Program,
        name: &str,
        built: &Built,
        limits: AppliedLimits,
    ) -> Result<RunReport> {
        let log = built.as_ref().map_or_else(|log| log, |executable| &executable.build.log);
        Ok(RunReport {
            language: program.language.clone(),
            sandbox: self.level()?,
            verdict: Some(Verdict::Ce),
            message: String::new(),
            exit_code: None,
            cpu_ms: 0.0,
            wall_ms: 0.0,
            memory_kib: 0,
            limits,
            compile_log: program.with_name(log, name),
        })
    }

    pub(crate) fn ran(
        &self,
        report: RunReport,
        finished: &Finished,
        failure: Option<(Verdict, Message)>,
    ) -> RunReport {
        let TestResult { cpu_ms, wall_ms, memory_kib, .. } =
            TestResult::new("", Verdict::Skipped, 0.0, finished.outcome.usage, String::new());
        RunReport {
            verdict: failure.as_ref().map(|(verdict, _)| *verdict),
            message: failure.map(|(_, reason)| reason.text(self.locale)).unwrap_or_default(),
            exit_code: finished.exit_code(),
            cpu_ms,
            wall_ms,
            memory_kib,
            ..report
        }
    }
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
