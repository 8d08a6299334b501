//! Runs a program on the user's own input, with no problem to judge it by.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::thread;
use std::time::Duration;

use agon_sandbox::{Limits, Remote};
use serde::Serialize;

use crate::compile::Built;
use crate::execute::{Finished, Invocation};
use crate::message::msg;
use crate::program::{Program, SOLUTION};
use crate::submission::Content;
use crate::{
    AppliedLimits, ByteSize, Error, Judge, Level, Message, Request, Result, Submission, TestResult,
    Verdict, capture,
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

impl Judge {
    /// Streams go through pipes, so the program never holds the user's terminal or files. When the
    /// input is `typed`, waiting for it does not count.
    pub fn run(
        &self,
        submission: &Submission,
        request: Request,
        (mut input, typed): (impl Read + Send + 'static, bool),
        [output, errors]: [&mut (dyn Write + Send); 2],
    ) -> Result<RunReport> {
        let Content::Source { language, text, name } = &submission.0 else {
            return Err(Error::user(msg!("source-empty")));
        };
        let (mut limits, applied) =
            request.limits(Limits::new(TIME, MEMORY, OUTPUT), Some(language));
        if typed {
            limits.wall = Duration::from_secs(3600);
        }
        let program = self.program(language, SOLUTION, text)?;
        let built = self.mending(|| self.compile(&self.program(language, SOLUTION, text)?))?;
        let report = self.unrun(&program, name, &built, applied)?;
        let Ok(executable) = built else { return Ok(report) };

        let ((stdin, mut to_program), (from_stdout, stdout), (from_stderr, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let file = |pipe: OwnedFd| Some(File::from(pipe));
        let invocation = Invocation {
            stdin: file(stdin.into()),
            stdout: file(stdout.into()),
            stderr: file(stderr.into()),
            ..Invocation::new(limits)
        };
        let _permit = self.gate.shared();
        let (running, remote) = self.launch(&executable, invocation)?;
        // Never joined: it may be waiting for input that the program no longer wants.
        thread::spawn(move || io::copy(&mut input, &mut to_program));
        let said = capture::memory_file()?;
        let (finished, flooded) = thread::scope(|scope| {
            let pumps = [
                scope.spawn(|| pump(from_stdout, output, None, &remote)),
                scope.spawn(|| pump(from_stderr, errors, Some(&said), &remote)),
            ];
            (running.wait(|| ()), pumps.map(|pump| pump.join().unwrap_or(false)).contains(&true))
        });
        let mut finished = finished?;
        finished.stderr = said;
        let failure = if flooded {
            Some((Verdict::Ole, msg!("wrote-too-much", limit = OUTPUT)))
        } else {
            finished.failure()?
        };
        Ok(self.ran(report, &finished, failure))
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
