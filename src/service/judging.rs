//! Judges a solution, records it and looks for the cause of its failure.
//!
//! It is in two steps, so that the caller can show the verdict while the cause is looked for. The
//! verdict stands whatever becomes of the record or of the diagnosis: their failures are warnings.

use std::path::PathBuf;
use std::time::SystemTime;

use agon_judge::{
    Error, Fault, Judge, Message, Observer, Problem, Report, Request, Result, Submission, Verdict,
};

use super::context::{Context, Warning};
use super::counterexamples;
use super::workers::dispatch::Remote;
use crate::documents::points::points;
use crate::messages::msg;
use crate::record::identity::Identity;
use crate::record::submissions::NewSubmission;

pub struct Judging<'a> {
    pub context: &'a Context,
    pub judge: &'a Judge,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    /// If it is for the samples only, nothing is recorded.
    pub request: Request,
    /// What the history calls the source.
    pub file: &'a str,
    pub sent: SystemTime,
    /// The ticket by which it was acknowledged, if it waited in a queue.
    pub ticket: Option<&'a str>,
    /// If there are workers, it takes the place of `judge`.
    pub remote: Option<Remote<'a>>,
}

pub struct Judged {
    pub report: Report,
    /// Its number in the history.
    pub number: Option<u32>,
    /// Whether it counts towards the best score.
    pub counts: bool,
    pub warnings: Vec<Warning>,
    /// Its problem when judging began, if it is to be recorded.
    pub identity: Option<Identity>,
}

impl Judging<'_> {
    /// It is recorded before the verdict is shown: whoever has seen that may close the terminal.
    pub fn judge_and_record(&self, observer: Observer) -> Result<Judged> {
        let mut judged = self.judge(observer)?;
        if let Err(error) = self.record(&mut judged) {
            // A ticket is still waiting, and the next server judges it again.
            judged.warn(msg!("record-not-written"), Some(error));
        }
        Ok(judged)
    }

    pub fn judge(&self, observer: Observer) -> Result<Judged> {
        let Request { time_limit, memory_limit, samples_only, .. } = self.request;
        // A record that cannot be read is reported when it cannot be written.
        let identify = || self.context.record.known().unwrap_or_default().identify(self.problem);
        let identity = (!samples_only).then(identify);
        let Self { problem, submission, request, .. } = *self;
        let report = match &self.remote {
            Some(remote) => remote.judge(problem, submission, request, observer)?,
            None => self.judge.judge(problem, submission, request, observer)?,
        };
        let counts = time_limit.is_none() && memory_limit.is_none() && !report.has_judge_error();
        Ok(Judged { report, number: None, counts, warnings: Vec::new(), identity })
    }

    /// The best score so far, if this submission fell short of it.
    pub fn better_score(&self, report: &Report) -> Option<f64> {
        if report.verdict == Verdict::Ac {
            return None;
        }
        let standing = self.context.record.standing().ok()?.of(self.problem);
        let best = standing.best_score.filter(|_| !standing.is_outdated && !report.only_samples)?;
        (points(best) != points(report.score)).then_some(best)
    }

    /// Gives it its number, unless it is for the samples only.
    pub fn record(&self, judged: &mut Judged) -> Result<()> {
        let Judged { identity: Some(identity), report, counts, .. } = &*judged else {
            return Ok(());
        };
        let counts = *counts;
        let source = self.submission.source().map(|(_, source)| source);
        // With the user's own headers in it, it can be judged again whatever becomes of them.
        let join = |_| self.submission.joined_source().ok().flatten().unwrap_or_default();
        let joined = self.submission.own_files().next().map(join);
        let joined = joined.as_deref();
        let Self { problem, sent, file, .. } = *self;
        let new = NewSubmission { problem, identity, sent, file, source, joined, report, counts };
        judged.number = Some(match self.ticket {
            Some(ticket) => self.context.record.redeem_ticket(ticket, &new)?,
            None => self.context.record.add(&new)?,
        });
        Ok(())
    }

    /// Adds the diagnosis to the report and to the record.
    /// Gives the file in which its counterexample is saved.
    pub fn diagnose(&self, judged: &mut Judged, observer: Observer) -> Option<PathBuf> {
        let Self { context, judge, problem, submission, request, .. } = *self;
        let inputs = counterexamples::inputs(context, &problem.id);
        let mut file = None;
        let report = &mut judged.report;
        let diagnosed = match &self.remote {
            Some(remote) => {
                remote.diagnose(problem, submission, request, &inputs, report, observer)
            }
            None => judge
                .diagnose_with_progress(problem, submission, request, &inputs, report, observer),
        };
        match diagnosed {
            Ok(()) => {
                file = counterexamples::save(context, &problem.id, &judged.report.counterexample)
            }
            Err(error) if error.fault() == Fault::Cancelled => {}
            Err(error) => judged.warn(msg!("why-failed", cause = error.text(context.locale)), None),
        }
        if let Some((number, identity)) = judged.number.zip(judged.identity.as_ref())
            && let Err(error) =
                context.record.add_diagnosis(number, &identity.tests, &judged.report)
        {
            judged.warn(msg!("record-no-diagnosis"), Some(error));
        }
        file
    }
}

impl Judged {
    fn warn(&mut self, consequence: Message, cause: Option<Error>) {
        self.warnings.push(Warning { consequence, cause });
    }
}
