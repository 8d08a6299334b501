//! What a class's server does when no verdict is waited for: it makes the tests of the coming
//! contests, precompiles the C++ header, rejudges, and diagnoses what nobody is looking at.
//!
//! The record says what there is to do, so a restart loses none of it.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::resume_unwind;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use agon_judge::{Error, Fault, Judge, Problem, Report, Request, Result};

use super::order::Order;
use super::worker::Workers;
use super::{retrying, task};
use crate::messages::msg;
use crate::record::class::rejudges::Rejudge;
use crate::record::database::{OWNER, UserId};
use crate::record::fingerprint;
use crate::service::context::{Context, Priority, surviving_bugs};
use crate::service::history::History;
use crate::service::judging::{Judged, Judging};
use crate::service::refusal::parse_json;
use crate::service::workers::dispatch::Remote;
use crate::service::{precompile, rejudge, schedule};

const IDLE_PAUSE: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);
/// How often the contests' problems are looked at, and how soon one that failed is tried again.
const CHECK_PERIOD: Duration = Duration::from_secs(2);
const RETRY_PERIOD: Duration = Duration::from_secs(60);
/// For each place, the submissions that are rejudged before anything else gets a turn.
const BATCH: usize = 20;

/// By id, why a problem of a contest that is not over cannot be judged.
pub type ProblemFaults = Mutex<BTreeMap<String, Error>>;

struct Background<'a> {
    workers: Workers<'a>,
    context: Context,
    faults: &'a ProblemFaults,
    /// Each problem's files when it was last prepared, and when that was.
    prepared: BTreeMap<String, (Option<blake3::Hash>, Instant)>,
    checked: Option<Instant>,
    last_diagnosed: UserId,
}

/// Until the server is cancelled.
pub fn work(workers: Workers, faults: &ProblemFaults) {
    let mut background = Background {
        workers,
        context: Context { priority: Priority::Background, ..workers.server.clone() },
        faults,
        prepared: BTreeMap::new(),
        checked: None,
        last_diagnosed: OWNER,
    };
    loop {
        let pause = match background.do_next() {
            Ok(true) => Duration::ZERO,
            Ok(false) => IDLE_PAUSE,
            Err(error) if error.fault() == Fault::Cancelled => Duration::ZERO,
            Err(error) => {
                workers.server.warn(msg!("class-log-retrying"), Some(error));
                PAUSE_AFTER_FAULT
            }
        };
        if workers.server.sleep(pause).is_err() {
            return;
        }
    }
}

impl Background<'_> {
    /// Says whether there was anything to do.
    fn do_next(&mut self) -> Result<bool> {
        if retrying::full_disk(&self.context).is_some() {
            return Ok(false);
        }
        if self.checked.is_none_or(|checked| checked.elapsed() >= CHECK_PERIOD) {
            self.prepare_problems()?;
            self.checked = Some(Instant::now());
        }
        if self.workers.wants_header.swap(false, SeqCst) {
            // Without it, builds are as slow as they were.
            let _ = surviving_bugs(|| precompile::build(&self.context));
        }
        Ok(self.rejudge_some()? || self.diagnose_some()?)
    }

    fn prepare_problems(&mut self) -> Result<()> {
        let (context, now) = (&self.context, schedule::now());
        let contests = context.record.contests()?.into_iter().rev();
        let unended = contests.filter(|contest| now < contest.setup.end());
        let ids: BTreeSet<_> = unended.flat_map(|contest| contest.setup.problems).collect();
        let faults = || self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        faults().retain(|id, _| ids.contains(id));
        for id in ids {
            let problem = task::with_full_feedback(context, &id);
            let files = problem.as_ref().ok().map(fingerprint::problem);
            let is_done = self.prepared.get(&id).is_some_and(|(then, time)| {
                *then == files && (time.elapsed() < RETRY_PERIOD || !faults().contains_key(&id))
            });
            if is_done {
                continue;
            }
            let prepare = |problem: Problem| context.judge()?.prepare(&problem);
            match surviving_bugs(|| problem.and_then(prepare)) {
                Ok(()) => faults().remove(&id),
                Err(error) if error.fault() == Fault::Cancelled => return Err(error),
                Err(error) => {
                    faults().insert(id.clone(), error.note(msg!("class-problem-fault", id)))
                }
            };
            self.prepared.insert(id, (files, Instant::now()));
        }
        Ok(())
    }

    fn rejudge_some(&self) -> Result<bool> {
        let record = &self.context.record;
        for rejudge in record.rejudges()? {
            let mut left = record.left_to_rejudge(rejudge.id)?;
            left.truncate(BATCH * self.at_once());
            self.for_each(&left, |own, number| {
                match surviving_bugs(|| self.judge_again(own, &rejudge, number)) {
                    Ok(report) => record.add_rejudged(rejudge.id, number, Ok(&report)),
                    Err(error) if error.fault() == Fault::Cancelled => Err(error),
                    Err(error) => {
                        let cause = error.text(self.context.locale);
                        record.add_rejudged(rejudge.id, number, Err(&cause))
                    }
                }
            })?;
            if !left.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In turn between the students, and each one's latest first.
    fn diagnose_some(&mut self) -> Result<bool> {
        let mut waiting = self.context.record.undiagnosed()?;
        // Their own job may be about to do it.
        waiting.retain(|(user, _)| !self.workers.queue.has_unfinished(*user));
        let had_turns = waiting.partition_point(|(user, _)| *user <= self.last_diagnosed);
        waiting.rotate_left(had_turns);
        waiting.truncate(self.at_once());
        let Some(&(last, _)) = waiting.last() else { return Ok(false) };
        self.last_diagnosed = last;
        self.for_each(&waiting, |own, number| {
            match surviving_bugs(|| self.diagnose_stored(own, number)) {
                Err(error) if error.fault() == Fault::Cancelled => return Err(error),
                Err(error) => own.warn(msg!("record-no-diagnosis"), Some(error)),
                Ok(()) => own.stop_if_cancelled()?,
            }
            own.record.mark_diagnosed(number)
        })?;
        Ok(true)
    }

    fn at_once(&self) -> usize {
        self.workers.places_elsewhere().max(1)
    }

    /// Each submission comes with whose it is, and the work is given that user's context.
    fn for_each(
        &self,
        submissions: &[(UserId, u32)],
        work: impl Fn(&Context, u32) -> Result<()> + Sync,
    ) -> Result<()> {
        let taken = AtomicUsize::new(0);
        let take_all = || {
            while let Some(&(user, number)) = submissions.get(taken.fetch_add(1, SeqCst)) {
                work(&self.context_for(user, number)?, number)?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let count = self.at_once().min(submissions.len());
            let threads: Vec<_> = (0..count).map(|_| scope.spawn(take_all)).collect();
            threads
                .into_iter()
                .try_for_each(|one| one.join().unwrap_or_else(|bug| resume_unwind(bug)))
        })
    }

    /// If other machines help.
    fn remote<'r>(&'r self, context: &'r Context, judge: &'r Judge) -> Option<Remote<'r>> {
        let (dispatcher, sent) = (self.workers.dispatcher?, SystemTime::now());
        Some(Remote { dispatcher, context, judge, sent, kept_out: BTreeSet::new() })
    }

    /// In the language in which the submission was sent.
    fn context_for(&self, user: UserId, submission: u32) -> Result<Context> {
        let locale = self.context.record.ticket_of(submission)?.map(|ticket| ticket.locale);
        Ok(self.context.with_record_of(user).in_language(&locale.unwrap_or_default()))
    }

    fn judge_again(&self, context: &Context, rejudge: &Rejudge, number: u32) -> Result<Report> {
        let problem = task::with_full_feedback(context, &rejudge.problem)?;
        if context.record.known()?.identify(&problem).tests != rejudge.tests {
            return Err(Error::user(msg!("class-rejudge-stale")));
        }
        let judge = context.judge()?;
        let ticket = context.record.ticket_of(number)?;
        let request =
            ticket.as_ref().map(|ticket| context.record.ticket_request(&ticket.id)).transpose()?;
        let submission = match request.flatten() {
            Some(outputs) => parse_json::<Order>(&outputs)?.submission(&judge, &problem)?.0,
            None => rejudge::stored_source(
                context,
                &judge,
                &History::open(context, None)?.entry(number)?,
            )?,
        };
        let report = match self.remote(context, &judge) {
            Some(mut remote) => {
                if ticket.is_some_and(|ticket| ticket.contest.is_some()) {
                    remote.kept_out = context.record.workers_kept_out()?;
                }
                remote.judge(&problem, &submission, Request::default(), &|_| ())
            }
            None => judge.judge(&problem, &submission, Request::default(), &|_| ()),
        };
        rejudge::without_judge_error(report?)
    }

    fn diagnose_stored(&self, context: &Context, number: u32) -> Result<()> {
        let history = History::open(context, None)?;
        let past = history.in_full(history.entry(number)?)?;
        drop(history);
        let problem = &task::with_full_feedback(context, &past.entry.problem)?;
        let identity = context.record.known()?.identify(problem);
        // Other tests than those that it failed would explain nothing. A rejudge lists it again.
        if past.source.is_none() || identity.tests != past.entry.tests {
            return Ok(());
        }
        let judge = &context.judge()?;
        let judging = Judging {
            context,
            judge,
            problem,
            submission: &rejudge::stored_source(context, judge, &past.entry)?,
            request: Request::default(),
            file: &past.entry.file,
            sent: SystemTime::now(),
            ticket: None,
            remote: self.remote(context, judge),
        };
        let mut judged = Judged {
            report: past.report,
            number: Some(number),
            counts: past.entry.counts,
            warnings: Vec::new(),
            identity: Some(identity),
        };
        // An earlier try may have been cut short after it had stored some notes.
        judged.report.diagnosis.clear();
        judging.diagnose(&mut judged, &|_| ());
        judged
            .warnings
            .into_iter()
            .for_each(|warning| context.warn(warning.consequence, warning.cause));
        Ok(())
    }
}
