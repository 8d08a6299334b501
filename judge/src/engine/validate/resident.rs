//! Keeps a Python validator running between inputs. Starting Python takes several times as long as
//! checking a small input, and a diagnosis checks thousands.

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use agon_sandbox::Limits;

use crate::engine::run::{self, Executable, Invocation};
use crate::engine::{Context, Permit, capture};
use crate::model::Language;
use crate::model::language::Sampler;

const SCRIPT: &str = include_str!("../../../languages/agon_resident.py");
const MAIN: &str = "{build}/{main}";
/// For all its inputs together.
const MOST_CPU: Duration = Duration::from_secs(3600);

pub struct Resident {
    input: File,
    // Dropped before `_running`, which waits for the program that this tells to end.
    requests: PipeWriter,
    /// Held so that a request to a program that has ended raises no signal.
    _unread_requests: PipeReader,
    replies: BufReader<PipeReader>,
    _running: JoinedOnDrop,
}

struct JoinedOnDrop(Option<JoinHandle<()>>);

pub fn is_possible_in(language: &Language) -> bool {
    language.sampler == Sampler::Python && language.run.iter().any(|word| word == MAIN)
}

impl Resident {
    /// `invocation` is what each run of the validator would be given, but for its input.
    pub fn start(
        context: &Context,
        validator: &Executable,
        mut invocation: Invocation,
    ) -> io::Result<Self> {
        let mut validator = validator.clone();
        validator.program.may_fork = true;
        let run = &mut Arc::make_mut(&mut validator.program.language).run;
        let at = run.iter().position(|word| word == MAIN).unwrap_or(run.len());
        run.splice(at..at, ["-c", SCRIPT].map(str::to_owned));

        let input = capture::memory_file()?;
        let ((unread_requests, requests), (replies, new_replies)) = (io::pipe()?, io::pipe()?);
        let pipes = [OwnedFd::from(unread_requests.try_clone()?), OwnedFd::from(new_replies)];
        invocation.stdin = Some(input.try_clone()?);
        invocation.pipes = pipes.map(File::from).into();
        invocation.limits =
            Limits::new(MOST_CPU, invocation.limits.memory, invocation.limits.output);
        let context = context.for_request(context.cancel.clone(), context.locale);
        // However it ends, its pipe closes, and whoever asks it is told so.
        let running = thread::spawn(move || {
            let _ = run::execute(&context.permit_to_wait(), &validator, invocation);
        });
        Ok(Self {
            input,
            requests,
            _unread_requests: unread_requests,
            replies: BufReader::new(replies),
            _running: JoinedOnDrop(Some(running)),
        })
    }

    /// The validator's exit code on this input and its CPU time. `None` if it is no longer running.
    pub fn ask(
        &mut self,
        _: &Permit,
        input: &[u8],
        limit: Duration,
    ) -> io::Result<Option<(Option<i32>, Duration)>> {
        self.input.set_len(input.len() as u64)?;
        self.input.write_all_at(input, 0)?;
        self.input.rewind()?;
        self.requests.write_all(format!("{}\n", limit.as_secs_f64()).as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        Ok(parse(&reply))
    }
}

fn parse(reply: &str) -> Option<(Option<i32>, Duration)> {
    let (status, seconds) = reply.trim_end().split_once(' ')?;
    let cpu = Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?;
    Some((ExitStatus::from_raw(status.parse().ok()?).code(), cpu))
}

impl Drop for JoinedOnDrop {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}
