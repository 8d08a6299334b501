//! Does one job, as `submit`, `test` or `run` would.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use agon_judge::{Error, Event, Fault, Judge, Report, Result, Submission, Verdict};

use super::job::Job;
use super::order::JobKind;
use super::retrying;
use super::state::{JobReport, JobState, Stage};
use super::task::{Source, Task};
use crate::messages::{msg, safe, say};
use crate::service::context::{Context, Priority, Warning};
use crate::service::judging::{Judged, Judging};
use crate::service::workers::dispatch::{Dispatcher, Remote};
use crate::service::{counterexamples, precompile};

#[derive(Clone, Copy)]
pub struct Performance<'a> {
    /// Its sender's.
    pub context: &'a Context,
    pub job: &'a Job,
    pub wants_header: &'a AtomicBool,
    pub dispatcher: Option<&'a Dispatcher>,
}

/// A task's solution, with a judge for it.
struct Prepared {
    judge: Judge,
    submission: Submission,
    file: String,
    /// The workers that must not judge it.
    kept_out: BTreeSet<String>,
}

impl Performance<'_> {
    /// Gives what is left to do in another lane.
    pub fn perform(self, source: Source) -> Result<Option<Source>> {
        let Self { context, job, .. } = self;
        match source {
            Source::Verdict(judged) => {
                let (task, judged) = *judged;
                self.diagnose(&task, &self.prepare(&task)?, judged);
                Ok(None)
            }
            Source::Memory(order) => self.start(Task::of_order(context, order)?),
            Source::Ticket | Source::InheritedTicket => {
                let is_inherited = matches!(source, Source::InheritedTicket);
                let attempt = || match context.record.ticket(&job.id)? {
                    // It was cancelled or judged through another server.
                    Some(ticket) if !ticket.is_waiting() => {
                        let ended = JobState::of_ticket(&ticket);
                        job.update(|state| *state = JobState { revision: state.revision, ..ended });
                        Ok(None)
                    }
                    _ => self.start(Task::of_ticket(context, job, is_inherited)?),
                };
                if context.record.is_class() {
                    retrying::judge(context, attempt)
                } else {
                    attempt()
                }
            }
        }
    }

    fn start(self, task: Task) -> Result<Option<Source>> {
        let Self { context, job, .. } = self;
        job.update(|state| {
            // It may yet wait for a worker.
            state.stage = if self.dispatcher.is_some() { Stage::Queued } else { Stage::Compiling };
            state.has_outputs = task.problem.rules.output_only;
        });
        let prepared = self.prepare(&task)?;
        let Prepared { judge, submission, .. } = &prepared;
        let mut left = None;
        if job.kind == JobKind::Run {
            job.update(|state| state.stage = Stage::Running);
            let practice =
                judge.practise(&task.problem, submission, task.order.input.as_bytes())?;
            job.update(|state| {
                state.report = Some(Arc::new(JobReport::Ran(practice.into())));
                state.conclude();
            });
        } else {
            let judged = self.judge(&task, &prepared)?;
            left = self.follow_verdict(task, &prepared, judged);
        }
        self.wants_header.fetch_or(precompile::is_wanted(context, judge, submission), SeqCst);
        Ok(left)
    }

    fn prepare(self, task: &Task) -> Result<Prepared> {
        let Self { context, job, dispatcher, .. } = self;
        // Waiting for a worker must hold up nothing on this machine.
        let priority = if dispatcher.is_some() { Priority::Usual } else { context.priority };
        let judge = Context { priority, ..context.clone() }.judge_hiding(task.root.clone())?;
        let (submission, file) = task.order.submission(&judge, &task.problem)?;
        let kept_out =
            dispatcher.and(job.contest.as_ref()).map(|_| context.record.workers_kept_out());
        Ok(Prepared {
            judge,
            submission,
            file,
            kept_out: kept_out.transpose()?.unwrap_or_default(),
        })
    }

    fn judge(self, task: &Task, prepared: &Prepared) -> Result<Judged> {
        let Self { context, job, .. } = self;
        let observe = |event: Event| {
            if !task.is_concealed {
                job.update(|state| state.observe(&event));
            } else if job.state.borrow().stage != Stage::Running {
                // Even the number of changes would tell how many tests were run.
                job.update(|state| state.stage = Stage::Running);
            }
        };
        let judging = self.judging(task, prepared);
        if !context.record.is_class() {
            return judging.judge_and_record(&observe);
        }
        let mut judged = judging.judge(&observe)?;
        if judged.report.has_judge_error() && retrying::full_disk(context).is_some() {
            return Err(Error::new(Fault::Judge, msg!("rejudge-judge-error")));
        }
        retrying::record(context, || judging.record(&mut judged))?;
        if let Some(submission) = judged.number {
            let (user, problem, verdict) = (job.user(), &job.problem, judged.report.verdict.code());
            let ms = job.sent.elapsed().unwrap_or_default().as_millis();
            tracing::info!(
                submission,
                user,
                problem,
                verdict,
                ms,
                worker = judged.report.worker,
                "{}",
                say!(context.app, "class-log-judged")
            );
        }
        Ok(judged)
    }

    /// Shows the verdict, and diagnoses it now, or leaves that for later.
    fn follow_verdict(self, task: Task, prepared: &Prepared, mut judged: Judged) -> Option<Source> {
        let (context, verdict) = (self.context, judged.report.verdict);
        let is_submission = self.job.kind == JobKind::Submit;
        let is_class = context.record.is_class();
        // Its sender is shown no diagnosis, or has no need to wait for one.
        let is_over = task.order.no_diagnose
            || is_submission
                && verdict != Verdict::Ce
                && task.is_concealed
                && !task.problem.rules.exam
            || is_submission && verdict == Verdict::Ac && is_class;
        self.publish(&judged, is_over);
        let runs_programs = || match verdict {
            Verdict::Ce => false,
            Verdict::Ac => !counterexamples::inputs(context, &task.problem.id).is_empty(),
            _ => true,
        };
        if is_over {
            // It is wanted after the timed set. A class finds such submissions in its record.
            if !is_class && !task.order.no_diagnose {
                self.judging(&task, prepared).diagnose(&mut judged, &|_| ());
            }
        } else if is_class && runs_programs() {
            return Some(Source::Verdict((task, judged).into()));
        } else {
            self.diagnose(&task, prepared, judged);
        }
        None
    }

    fn diagnose(self, task: &Task, prepared: &Prepared, mut judged: Judged) {
        let undiagnosed = judged.report.clone();
        self.judging(task, prepared).diagnose(&mut judged, &|event| {
            if let Event::Shrunk { if_small: Some(best), .. } = event {
                let mut report = undiagnosed.clone();
                report.counterexample = Some(best.clone());
                self.job.update(|state| state.report = Some(shared(report)));
            }
        });
        let context = self.context;
        // Otherwise it stays in the class's list, and is taken up again in the background.
        let is_finished = judged.warnings.is_empty() && !context.cancel.is_triggered();
        if let Some(number) = judged.number.filter(|_| context.record.is_class() && is_finished) {
            let _ = context.record.mark_diagnosed(number);
        }
        self.publish(&judged, true);
    }

    fn publish(self, judged: &Judged, is_over: bool) {
        let context = self.context;
        let mut lines = Vec::new();
        for Warning { consequence, cause } in &judged.warnings {
            if context.is_student() {
                context.warn(consequence.clone(), cause.clone());
                lines = vec![say!(context, "class-diagnosis-failed")];
            } else {
                lines.push(safe(&consequence.text(context.locale)));
                lines.extend(cause.as_ref().map(|cause| cause.text(context.locale)));
            }
        }
        let report = shared(judged.report.clone());
        self.job.update(|state| {
            state.stage = Stage::Diagnosing;
            state.tests = Vec::new();
            state.report = Some(report);
            state.submission = judged.number;
            state.error = if lines.is_empty() { None } else { Some(lines.join("\n")) };
            if is_over {
                state.conclude();
            }
        });
    }

    fn judging<'j>(&'j self, task: &'j Task, prepared: &'j Prepared) -> Judging<'j> {
        let Prepared { judge, submission, file, kept_out } = prepared;
        let (context, sent) = (self.context, self.job.sent);
        let remote =
            |dispatcher| Remote { dispatcher, context, judge, sent, kept_out: kept_out.clone() };
        Judging {
            context,
            judge,
            problem: &task.problem,
            submission,
            request: task.request(),
            file,
            sent,
            ticket: Some(&self.job.id),
            remote: self.dispatcher.map(remote),
        }
    }
}

fn shared(report: Report) -> Arc<JobReport> {
    Arc::new(JobReport::Judged(report.into()))
}
