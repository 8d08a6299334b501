//! Interactive runs. The judge relays both directions, so it keeps a transcript and decides when
//! each side sees the other's end.
//!
//! The verdict is, in order: the interactor's failure; WA if it rejected before the submission
//! ended; the submission's limit or crash; the interactor's ruling. "Before" must not be a race. So
//! when the submission fails, the interactor is not shown the end of its input until it has read
//! everything and gone to sleep. A rejection up to then is owed to what was said, not to the crash.
//! A CMS manager need not cope with that end, so it is stopped instead.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use agon_sandbox::{Limit, Remote};

use super::bench::{Attempt, Bench, Case};
use super::manager;
use crate::check::protocol::OUTPUT;
use crate::compile::Executable;
use crate::execute::{Finished, Invocation};
use crate::gate::lock;
use crate::message::msg;
use crate::problem::Protocol;
use crate::program::Tool;
use crate::{ByteSize, Result, Verdict, capture, text};

/// Waits are passed on in sums of at least this, so that a quick exchange costs no message.
const WAIT_WORTH_EXCUSING: Duration = Duration::from_millis(20);
const TRANSCRIPT_LINES: usize = 40;
const TRANSCRIPT_LINE_BYTES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Submission,
    Interactor,
}

enum News<'j> {
    Ended(Side, Box<Result<Finished<'j>>>),
    /// All that this side wrote has been passed on. Dropping the pipe shows the other side its end.
    Relayed(Side, PipeWriter),
    Flooded,
    /// The interactor took this long over its replies.
    KeptWaiting(Duration),
    InteractorAsleep,
}

struct Ending<'j> {
    submission: Finished<'j>,
    interactor: Finished<'j>,
    /// Whether the interactor ended without having seen the submission's end.
    interactor_first: bool,
    flooded: bool,
}

impl Bench<'_> {
    pub(super) fn converse<'a>(
        &'a self,
        executable: &'a Executable,
        (tool, interactor): &'a (&Tool, Executable),
        case: Case,
        mut invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        let (judge, protocol) = (self.judge, self.suite.rules.protocol);
        let is_manager = protocol == Protocol::Cms;
        let mut hosting =
            if is_manager { self.managing(tool, case)? } else { self.hosting(tool, case, None)? };
        self.suite.rules.channel.connect(&mut invocation);
        // For the relay, and for a reply that is still being worked on. Finished ones are excused.
        invocation.limits.wall += invocation.limits.cpu * 2;
        hosting.limits.cpu = hosting.limits.cpu.max(invocation.limits.cpu * 2);
        hosting.limits.wall = invocation.limits.wall * 20 + hosting.limits.cpu * 2;
        let limit = invocation.limits.output;
        let (from_submission, to_submission) = attach(&mut invocation)?;
        let (from_interactor, to_interactor) = attach(&mut hosting)?;
        // An interactor may close its output, for a submission that reads to the end of its input.
        hosting.output_reader = Some(File::from(OwnedFd::from(from_interactor.try_clone()?)));
        let (hosting, interactor_remote) = judge.launch(interactor, hosting)?;
        let (running, submission_remote) = judge.launch(executable, invocation)?;

        let transcript = Mutex::new(Transcript::default());
        let waiting = Mutex::new(Waiting { since: Some(Instant::now()), sum: Duration::ZERO });
        let (sender, news) = mpsc::channel();
        let ending = thread::scope(|scope| {
            for (side, running) in [(Side::Submission, running), (Side::Interactor, hosting)] {
                let sender = sender.clone();
                scope.spawn(move || {
                    let ended = running.wait(|| drop(sender.send(News::InteractorAsleep)));
                    let _ = sender.send(News::Ended(side, Box::new(ended)));
                });
            }
            for (side, from, to) in [
                (Side::Submission, from_submission, to_interactor),
                (Side::Interactor, from_interactor, to_submission),
            ] {
                let (sender, transcript, waiting) = (sender.clone(), &transcript, &waiting);
                scope.spawn(move || relay(side, from, to, limit, transcript, waiting, &sender));
            }
            drop(sender);
            let rejects = |interactor: &Finished| !protocol.may_accept(interactor.exit_code());
            referee(news, [&submission_remote, &interactor_remote], is_manager, rejects)
        })?;

        let Ending { submission, mut interactor, interactor_first, flooded } = ending;
        let transcript = std::mem::take(&mut *lock(&transcript));
        if is_manager {
            manager::restore_output(&mut interactor)?;
        }
        let is_moot = is_manager && !interactor_first && submission.exit_code() != Some(0);
        let ruling = self.ruling(tool, &mut interactor)?;
        let written = interactor.take_collected(OUTPUT);
        let attempt = match (ruling.verdict, submission.failure()?) {
            (Verdict::Je, _) if !is_moot => Attempt::ruled(ruling),
            (Verdict::Wa, _) if interactor_first => Attempt::ruled(ruling),
            _ if flooded => self.failed(Verdict::Ole, &msg!("wrote-too-much", limit = limit)),
            _ if submission.outcome.exceeded == Some(Limit::Wall) && !interactor_first => {
                self.failed(Verdict::Tle, &msg!("did-not-flush"))
            }
            (_, Some((verdict, reason))) => self.failed(verdict, &reason),
            (Verdict::Ac, None) if self.checker.is_some() => {
                let written = written.map_or_else(capture::memory_file, Ok)?;
                Attempt::ruled(self.check(case, written)?.ruling)
            }
            (Verdict::Ac, None) => Attempt { output: written, ..Attempt::ruled(ruling) },
            (_, None) => Attempt::ruled(ruling),
        };
        Ok(Attempt { run: Some(submission), transcript: transcript.lines(), ..attempt })
    }
}

/// Gives a program pipes for its input and output, and returns the other ends.
fn attach(invocation: &mut Invocation) -> io::Result<(PipeReader, PipeWriter)> {
    let ((input, to_program), (from_program, output)) = (io::pipe()?, io::pipe()?);
    invocation.stdin = Some(File::from(OwnedFd::from(input)));
    invocation.stdout = Some(File::from(OwnedFd::from(output)));
    Ok((from_program, to_program))
}

/// Decides when each side is stopped or shown the other's end, until both have ended.
fn referee<'j>(
    news: mpsc::Receiver<News<'j>>,
    [submission_remote, interactor_remote]: [&Remote; 2],
    is_manager: bool,
    rejects: impl Fn(&Finished) -> bool,
) -> Result<Ending<'j>> {
    let (mut submission, mut interactor) = (None::<Result<Finished>>, None);
    let mut to_interactor = None;
    let (mut end_shown, mut interactor_first, mut flooded) = (false, false, false);
    for item in news {
        match item {
            News::Ended(Side::Submission, ended) => submission = Some(*ended),
            News::Ended(Side::Interactor, ended) => {
                interactor_first = !end_shown;
                if ended.as_ref().as_ref().map_or(true, &rejects) {
                    submission_remote.kill();
                }
                interactor = Some(*ended);
            }
            News::Relayed(Side::Submission, pipe) => to_interactor = Some(pipe),
            News::Relayed(Side::Interactor, pipe) => drop(pipe),
            News::Flooded => {
                flooded = true;
                submission_remote.kill();
            }
            News::KeptWaiting(wait) => submission_remote.excuse(wait),
            News::InteractorAsleep => end_shown = true,
        }
        if let (Some(ended), Some(_)) = (&submission, &to_interactor) {
            let ended_well = ended.as_ref().is_ok_and(|run| run.exit_code() == Some(0));
            if end_shown || ended_well || ended.is_err() || interactor.is_some() {
                if is_manager && !ended_well {
                    interactor_remote.kill();
                }
                (end_shown, to_interactor) = (true, None);
            } else {
                interactor_remote.report_sleep();
            }
        }
    }
    let lost = || Err(io::Error::other("an interactive run was lost").into());
    Ok(Ending {
        submission: submission.unwrap_or_else(lost)?,
        interactor: interactor.unwrap_or_else(lost)?,
        interactor_first,
        flooded,
    })
}

/// Passes one side's output on, and keeps draining it after the other side has gone, so that
/// `SIGPIPE` decides nothing.
fn relay(
    side: Side,
    mut from: PipeReader,
    mut to: PipeWriter,
    limit: ByteSize,
    transcript: &Mutex<Transcript>,
    waiting: &Mutex<Waiting>,
    news: &Sender<News>,
) {
    let mut buffer = vec![0; 64 << 10];
    let mut total = 0;
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        total += length as u64;
        if side == Side::Submission && total > limit.0 {
            let _ = news.send(News::Flooded);
            continue;
        }
        lock(transcript).record(side, &buffer[..length]);
        if let Some(wait) = lock(waiting).hear(side) {
            let _ = news.send(News::KeptWaiting(wait));
        }
        let _ = to.write_all(&buffer[..length]);
    }
    let _ = news.send(News::Relayed(side, to));
}

/// The time from what the submission says to the reply. A slow interactor or a busy machine
/// stretches it, so it is not the submission's idleness.
struct Waiting {
    since: Option<Instant>,
    sum: Duration,
}

impl Waiting {
    fn hear(&mut self, side: Side) -> Option<Duration> {
        match side {
            Side::Submission => self.since = Some(Instant::now()),
            Side::Interactor => self.sum += self.since.take()?.elapsed(),
        }
        (self.sum >= WAIT_WORTH_EXCUSING).then(|| std::mem::take(&mut self.sum))
    }
}

/// The last lines of the conversation.
#[derive(Default)]
struct Transcript {
    lines: VecDeque<(Side, Vec<u8>)>,
    line_is_open: bool,
    was_cut: bool,
}

impl Transcript {
    fn record(&mut self, side: Side, bytes: &[u8]) {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.line_is_open || self.lines.back().is_some_and(|(speaker, _)| *speaker != side)
            {
                let recycled = (self.lines.len() == TRANSCRIPT_LINES)
                    .then(|| self.lines.pop_front())
                    .flatten();
                self.was_cut |= recycled.is_some();
                let mut line = recycled.map(|(_, line)| line).unwrap_or_default();
                line.clear();
                self.lines.push_back((side, line));
            }
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend(part.iter().take(TRANSCRIPT_LINE_BYTES.saturating_sub(line.len())));
            }
            self.line_is_open = !part.ends_with(b"\n");
        }
    }

    fn lines(&self) -> Vec<String> {
        let line = |(side, bytes): &(Side, Vec<u8>)| {
            let mark = if *side == Side::Interactor { '<' } else { '>' };
            format!(
                "{mark} {}",
                text::shortened(String::from_utf8_lossy(bytes).trim_end_matches('\n'), 150)
            )
        };
        self.was_cut
            .then(|| "…".to_owned())
            .into_iter()
            .chain(self.lines.iter().map(line))
            .collect()
    }
}
