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
mod manager;
mod referee;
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
use self::referee::{Ending, News, Referee};
use self::relay::{Link, Relay};
use super::bench::{Attempt, Bench, Case};
use crate::check::protocol::OUTPUT;
use crate::compile::Executable;
use crate::execute::{Finished, Invocation, Running};
use crate::message::msg;
use crate::problem::Protocol;
use crate::program::Tool;
use crate::{Message, Result, Verdict, capture, format_duration};

/// The judge's ends of one program's pipes: from it, and to it.
type Ends = (PipeReader, PipeWriter);

/// The interactor's side of a [`Link`], with what is held.
type Host = (Ends, Option<PipeWriter>);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Submission,
    Interactor,
}

impl Bench<'_> {
    pub(super) fn converse<'a>(
        &'a self,
        executable: &'a Executable,
        (tool, interactor): &'a (&Tool, Executable),
        case: Case,
        invocation: &Invocation,
    ) -> Result<Attempt<'a>> {
        let (judge, rules, mut limits) = (self.judge, &self.suite.rules, invocation.limits);
        // Room for an interactor that sleeps before it replies.
        limits.wall += limits.cpu * 2 * rules.instances as u32;
        let (mut hosting, hosts) = match rules.protocol {
            Protocol::Cms => self.managing(tool, case)?,
            _ => self.interacting(tool, case)?,
        };
        hosting.limits.cpu = hosting.limits.cpu.max(limits.cpu * 2);
        let clock = Clock::new(&limits, &hosting.limits);
        let hosting = judge.launch(interactor, hosting.timed_by_referee())?;
        let (mut instances, mut links) = (Vec::new(), Vec::new());
        for (number, (interactor, held)) in hosts.into_iter().enumerate() {
            let mut own = Invocation { limits, ..invocation.again() };
            let submission = rules.connect_instance(&mut own, number)?;
            if let Some(test) = case.test {
                test.connect(&mut own, &judge.store)?;
            }
            instances.push(judge.launch(executable, own.timed_by_referee())?);
            links.push(Link { submission, interactor, held });
        }
        let relay = Relay::new(links.len(), limits.output, clock);
        let ending = talk(hosting, instances, links, &relay, rules.protocol)?;
        let attempt = self.rule_on(tool, case, ending, limits.wall)?;
        Ok(Attempt { transcript: relay.transcript(), ..attempt })
    }

    fn interacting(&self, tool: &Tool, case: Case) -> Result<(Invocation, Vec<Host>)> {
        let mut hosting = self.hosting(tool, case, None)?;
        let ends = attach(&mut hosting)?;
        // An interactor may close its output, for a submission that reads to the end of its input.
        hosting.output_reader = Some(file(ends.0.try_clone()?));
        Ok((hosting, vec![(ends, None)]))
    }

    fn rule_on<'a>(
        &'a self,
        tool: &Tool,
        case: Case,
        ending: Ending<'a>,
        max_idle: Duration,
    ) -> Result<Attempt<'a>> {
        let Ending {
            mut submission,
            number,
            others,
            mut interactor,
            interactor_first,
            flooded,
            stopped,
        } = ending;
        let rules = &self.suite.rules;
        others.iter().for_each(|other| submission.count_too(other));
        let failed = |verdict, reason: Message| match number.filter(|_| rules.instances > 1) {
            Some(number) => {
                let reason = reason.text(self.judge.locale);
                self.failed(verdict, &msg!("in-instance", number = number, reason = reason))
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
        let is_moot = (rules.protocol == Protocol::Cms && !interactor_first && number.is_some())
            || (stopped.is_some() && interactor.exit_code().is_none());
        let ruling = self.ruling(tool, &mut interactor)?;
        let written = interactor.take_collected(OUTPUT);
        let failure = match too_long {
            Some(reason) => Some(self.failed(Verdict::Tle, &reason)),
            None => submission.failure()?.map(|(verdict, reason)| failed(verdict, reason)),
        };
        let attempt = match (ruling.verdict, failure) {
            (Verdict::Je, _) if !is_moot => Attempt::ruled(ruling),
            (Verdict::Wa, _) if interactor_first => Attempt::ruled(ruling),
            _ if flooded => {
                failed(Verdict::Ole, msg!("wrote-too-much", limit = submission.limits.output))
            }
            (_, Some(failure)) => failure,
            (Verdict::Ac, None) if self.checker.is_some() => {
                let written = written.map_or_else(capture::memory_file, Ok)?;
                Attempt::ruled(self.check(case, written)?.ruling)
            }
            (Verdict::Ac, None) => Attempt { output: written, ..Attempt::ruled(ruling) },
            (_, None) => Attempt::ruled(ruling),
        };
        Ok(Attempt { run: Some(submission), ..attempt })
    }
}

impl Invocation {
    /// A supervisor sees one program, and cannot tell its idleness from its waiting for another.
    fn timed_by_referee(mut self) -> Self {
        (self.limits.wall, self.is_observed) = (Duration::MAX, true);
        self
    }
}

impl Finished<'_> {
    /// As in CMS, instances share the time limit, and each has the memory limit to itself.
    fn count_too(&mut self, other: &Self) {
        let (usage, more) = (&mut self.outcome.usage, other.outcome.usage);
        usage.cpu += more.cpu;
        (usage.wall, usage.memory) = (usage.wall.max(more.wall), usage.memory.max(more.memory));
        if usage.cpu > self.limits.cpu && self.exit_code() == Some(0) {
            self.outcome.exceeded = Some(Limit::Cpu);
        }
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
    let (sender, news) = mpsc::channel();
    thread::scope(|scope| {
        for (number, (running, link)) in instances.into_iter().zip(links).enumerate() {
            relay.start(scope, number, link, &sender);
            let sender = sender.clone();
            scope.spawn(move || {
                let _ = sender.send(News::Ended(number, Box::new(running.wait(|| ()))));
            });
        }
        scope.spawn(move || {
            let ended = interactor.wait(|| drop(sender.send(News::InteractorAsleep)));
            let _ = sender.send(News::InteractorEnded(Box::new(ended)));
            relay.let_go();
        });
        Referee::new(relay, &interactor_remote, &remotes, protocol).follow(news)
    })
}

/// Gives a program pipes for its standard input and output.
fn attach(invocation: &mut Invocation) -> io::Result<Ends> {
    let ((input, to_program), (from_program, output)) = (io::pipe()?, io::pipe()?);
    (invocation.stdin, invocation.stdout) = (Some(file(input)), Some(file(output)));
    Ok((from_program, to_program))
}

fn file(pipe: impl Into<OwnedFd>) -> File {
    File::from(pipe.into())
}
