//! Interactive runs. The judge relays both directions, so it keeps a transcript and decides when
//! each side sees the other's end.
//!
//! The verdict is, in order: the interactor's failure; WA if it rejected before the submission
//! ended; the submission's limit or crash; the interactor's ruling. "Before" must not be a race. So
//! when the submission fails, the interactor is not shown the end of its input until it has read
//! everything and gone to sleep. A rejection up to then is owed to what was said, not to the crash.
//! A CMS manager need not cope with that end, so it is stopped instead.
//!
//! A manager may talk to several instances of the submission. The first to fail decides.

mod clock;
mod coordinator;
mod manager;
mod notice;
mod processor;
mod relay;
mod transcript;

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::OwnedFd;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use agon_sandbox::{Limit, Remote};

use self::clock::{Clock, Overrun};
use self::coordinator::{Coordinator, Ending};
use self::notice::Notice;
use self::processor::Processor;
use self::relay::{Link, Relay};
use super::{Attempt, Case, TestRunner};
use crate::engine::check::protocol::OUTPUT;
use crate::engine::run::{self, Executable, Finished, Invocation, Running};
use crate::engine::{Permit, capture};
use crate::model::units::format_duration;
use crate::model::{Message, Protocol, Result, Tool, Verdict, msg};

/// The judge's ends of one program's pipes: from it, and to it.
type Ends = (PipeReader, PipeWriter);

/// The interactor's side of a [`Link`], with what is held.
type InteractorEnds = (Ends, Option<PipeWriter>);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Submission,
    Interactor,
}

impl TestRunner<'_> {
    pub fn interact<'a>(
        &'a self,
        permit: &'a Permit,
        executable: &'a Executable,
        (tool, interactor): &'a (&Tool, Executable),
        case: Case,
        invocation: &Invocation,
    ) -> Result<Attempt<'a>> {
        let task = &self.suite.task;
        let mut limits = invocation.limits;
        // Room for an interactor that sleeps before it replies.
        limits.wall += limits.cpu * 2 * task.instances() as u32;
        let (mut host, all_ends) = match task.protocol() {
            Protocol::Cms => self.manager_invocation(tool, case)?,
            _ => self.interactor_invocation(tool, case)?,
        };
        host.limits.cpu = host.limits.cpu.max(limits.cpu * 2);
        let clock = Clock::new(&limits, &host.limits);
        let processor = Processor::take();
        let host = run::launch(permit, interactor, in_conversation(host, &processor))?;
        let mut instances = Vec::new();
        let mut links = Vec::new();
        for (number, (interactor, held)) in all_ends.into_iter().enumerate() {
            let mut own = Invocation { limits, ..invocation.again() };
            let submission = manager::connect_instance(task, &mut own, number)?;
            if let Some(test) = case.test {
                own.add_test(test, self.context.store())?;
            }
            instances.push(run::launch(permit, executable, in_conversation(own, &processor))?);
            links.push(Link { submission, interactor, held });
        }
        let relay = Relay::new(links.len(), limits.output, clock, processor);
        let ending = talk(host, instances, links, &relay, task.protocol())?;
        let attempt = self.rule_on(permit, tool, case, ending, limits.wall)?;
        Ok(Attempt { transcript: relay.transcript(), ..attempt })
    }

    fn interactor_invocation(
        &self,
        tool: &Tool,
        case: Case,
    ) -> Result<(Invocation, Vec<InteractorEnds>)> {
        let mut host = self.tool_invocation(tool, case, None)?;
        let ends = attach(&mut host)?;
        // An interactor may close its output, for a submission that reads to the end of its input.
        host.output_reader = Some(file(ends.0.try_clone()?));
        Ok((host, vec![(ends, None)]))
    }

    fn rule_on<'a>(
        &'a self,
        permit: &'a Permit,
        tool: &Tool,
        case: Case,
        ending: Ending<'a>,
        max_idle: Duration,
    ) -> Result<Attempt<'a>> {
        let Ending { mut submission, mut interactor, number, interactor_first, stopped, .. } =
            ending;
        let task = &self.suite.task;
        ending.others.iter().for_each(|other| add_usage(&mut submission, other));
        let failed = |verdict, reason: Message| match number.filter(|_| task.instances() > 1) {
            Some(number) => {
                let reason = reason.text(self.context.locale);
                self.failed(verdict, &msg!("in-instance", number, reason))
            }
            None => self.failed(verdict, &reason),
        };
        let too_long = match stopped {
            Some((_, true)) | None => None,
            Some((Overrun::Silence, _)) if interactor.exit_code().is_none() => {
                Some(msg!("did-not-flush"))
            }
            Some((Overrun::Silence | Overrun::Sleep, _)) => {
                Some(msg!("ran-idle", limit = format_duration(max_idle)))
            }
            Some((Overrun::Questions, _)) => Some(msg!("asked-too-much")),
            Some((Overrun::Interactor, _)) => {
                let fault = msg!("interactor-never-ended", file = tool.origin);
                return Ok(Attempt { run: Some(submission), ..self.failed(Verdict::Je, &fault) });
            }
        };
        // An interactor that was stopped gave no ruling, and that is no failure of its own.
        let is_irrelevant =
            (task.protocol() == Protocol::Cms && !interactor_first && number.is_some())
                || (stopped.is_some() && interactor.exit_code().is_none());
        let ruling = self.ruling(tool, &mut interactor)?;
        let written = interactor.take_collected(OUTPUT);
        let failure = match too_long {
            Some(reason) => Some(self.failed(Verdict::Tle, &reason)),
            None => submission.failure()?.map(|(verdict, reason)| failed(verdict, reason)),
        };
        let attempt = match (ruling.verdict, failure) {
            (Verdict::Je, _) if !is_irrelevant => Attempt::ruled(ruling),
            (Verdict::Wa, _) if interactor_first => Attempt::ruled(ruling),
            _ if ending.flooded => {
                failed(Verdict::Ole, msg!("wrote-too-much", limit = submission.limits.output))
            }
            (_, Some(failure)) => failure,
            (Verdict::Ac, None) if self.checker.is_some() => {
                let written = written.map_or_else(capture::memory_file, Ok)?;
                Attempt::ruled(self.check(permit, case, written)?.ruling)
            }
            (Verdict::Ac, None) => Attempt { output: written, ..Attempt::ruled(ruling) },
            (_, None) => Attempt::ruled(ruling),
        };
        Ok(Attempt { run: Some(submission), ..attempt })
    }
}

fn in_conversation(mut invocation: Invocation, processor: &Processor) -> Invocation {
    // The coordinator times it. A supervisor sees one program, and cannot tell its idleness from
    // its waiting for another.
    invocation.limits.wall = Duration::MAX;
    invocation.is_observed = true;
    invocation.processor = processor.number();
    invocation
}

/// As in CMS, instances share the time limit, and each has the memory limit to itself.
fn add_usage(total: &mut Finished, other: &Finished) {
    let usage = &mut total.outcome.usage;
    usage.cpu += other.outcome.usage.cpu;
    usage.wall = usage.wall.max(other.outcome.usage.wall);
    usage.memory = usage.memory.max(other.outcome.usage.memory);
    if usage.cpu > total.limits.cpu && total.exit_code() == Some(0) {
        total.outcome.exceeded = Some(Limit::Cpu);
    }
}

/// Relays between the programs until all have ended.
fn talk<'j>(
    (interactor, interactor_remote): (Running<'j>, Remote),
    instances: Vec<(Running<'j>, Remote)>,
    links: Vec<Link>,
    relay: &Relay,
    protocol: Protocol,
) -> Result<Ending<'j>> {
    let (instances, remotes): (Vec<_>, Vec<_>) = instances.into_iter().unzip();
    let (sender, notices) = mpsc::channel();
    thread::scope(|scope| {
        for (number, (running, link)) in instances.into_iter().zip(links).enumerate() {
            relay.start(scope, number, link, &sender);
            let sender = sender.clone();
            scope.spawn(move || {
                let _ = sender.send(Notice::Ended(number, Box::new(running.wait(|| ()))));
            });
        }
        scope.spawn(move || {
            let ended = interactor.wait(|| drop(sender.send(Notice::InteractorAsleep)));
            let _ = sender.send(Notice::InteractorEnded(Box::new(ended)));
            relay.let_go();
        });
        Coordinator::new(relay, &interactor_remote, &remotes, protocol).follow(notices)
    })
}

/// Gives a program pipes for its standard input and output.
fn attach(invocation: &mut Invocation) -> io::Result<Ends> {
    let (input, to_program) = io::pipe()?;
    let (from_program, output) = io::pipe()?;
    invocation.stdin = Some(file(input));
    invocation.stdout = Some(file(output));
    Ok((from_program, to_program))
}

fn file(pipe: impl Into<OwnedFd>) -> File {
    File::from(pipe.into())
}
