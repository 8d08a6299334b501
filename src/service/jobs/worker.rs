//! Does the jobs, as `submit`, `test` and `run` would.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

use agon_judge::{Error, Event, Locale, Problem, Request, Result};
use tokio::sync::RwLock;

use super::job::{Job, Lane, Source};
use super::order::{JobKind, Order};
use super::origin::Origin;
use super::queue::Queue;
use super::state::{CANCELLED, JobReport, JobState, Stage};
use crate::messages::{msg, safe, say};
use crate::service::context::{Context, Warning};
use crate::service::judging::{Judged, Judging};
use crate::service::own_cases::{self, Owner};
use crate::service::refusal::{Refusable, parse_json};
use crate::service::{precompile, problems};

/// What a job that has reached the front is to do.
struct Task {
    order: Order,
    problem: Problem,
    /// The folder that holds the problem's, which may be outside this server's library.
    root: Option<PathBuf>,
}

/// Until the queue is closed. Each job holds `machine` for reading.
pub fn work(server: &Context, queue: &Queue, machine: &RwLock<()>) {
    let wants_header = AtomicBool::new(false);
    let work_in = |lane| {
        while let Some((job, source)) = queue.take(lane) {
            let shared = machine.blocking_read();
            perform_or_end(server, queue, &job, source, &wants_header);
            queue.finish(job);
            drop(shared);
            if wants_header.load(SeqCst) && precompile_while_idle(server, queue, machine) {
                wants_header.store(false, SeqCst);
            }
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| work_in(Lane::Quick));
        work_in(Lane::Submissions);
    });
}

fn perform_or_end(
    server: &Context,
    queue: &Queue,
    job: &Job,
    source: Source,
    wants_header: &AtomicBool,
) {
    let context = Context {
        cancel: job.cancel.clone(),
        has_precedence: job.lane() == Lane::Quick,
        ..server.in_language(&job.locale)
    };
    let performing = || perform(&context, job, source, wants_header);
    let error = match catch_unwind(AssertUnwindSafe(performing)) {
        Ok(Ok(())) => None,
        Ok(Err(refusal)) => Some(refusal.error.text(context.locale)),
        Err(_) => Some(say!(context, "serve-bug")),
    };
    if error.is_some() && !queue.is_closed() {
        end(server, job, error.filter(|_| !job.cancel.is_triggered()));
    }
}

/// Says whether it finished before the next job came. If it fails, builds are as slow as they
/// were.
fn precompile_while_idle(server: &Context, queue: &Queue, machine: &RwLock<()>) -> bool {
    let Ok(_alone) = machine.try_write() else { return false };
    let Some(cancel) = queue.idle_until_cancelled() else { return false };
    let context = Context { cancel, ..server.clone() };
    let _ = catch_unwind(AssertUnwindSafe(|| precompile::build(&context)));
    !context.cancel.is_triggered()
}

/// Ends a job that has no verdict: with an error, or else as cancelled.
pub fn end(server: &Context, job: &Job, error: Option<String>) {
    let ending = error.as_deref().unwrap_or(CANCELLED);
    if job.kind == JobKind::Submit
        && let Err(cause) = server.app.record.end_ticket(&job.id, ending)
    {
        server.warn(msg!("record-not-written"), Some(cause));
    }
    job.update(|state| {
        state.stage = if error.is_some() { Stage::Failed } else { Stage::Cancelled };
        state.error = error;
        state.tests = Vec::new();
    });
}

fn perform(
    context: &Context,
    job: &Job,
    source: Source,
    wants_header: &AtomicBool,
) -> Refusable<()> {
    job.update(|state| state.stage = Stage::Compiling);
    let Task { order, problem, root } = match source {
        Source::Memory(order) => {
            Task { problem: problems::by_id(context, &order.problem)?, order, root: None }
        }
        Source::Ticket | Source::InheritedTicket => {
            let ticket = context.app.record.ticket(&job.id)?.ok_or_else(no_job)?;
            if !ticket.is_waiting() {
                // It was cancelled or judged through another server.
                let ended = JobState::of_ticket(&ticket);
                job.update(|state| *state = JobState { revision: state.revision, ..ended });
                return Ok(());
            }
            read_ticket(context, job, matches!(source, Source::InheritedTicket))?
        }
    };
    let judge = &context.judge_hiding(root)?;
    let (submission, file) = &order.submission(judge, &problem)?;
    if order.kind == JobKind::Run {
        job.update(|state| state.stage = Stage::Running);
        let practice = judge.practise(&problem, submission, order.input.as_bytes())?;
        job.update(|state| state.report = Some(Arc::new(JobReport::Ran(practice.into()))));
    } else {
        let mut request = Request::default();
        request.samples_only = order.kind == JobKind::Test;
        request.all = order.all;
        request.effort = order.effort;
        request.exam = problem.rules.exam;
        let problem = &match request.samples_only {
            true => own_cases::added_to(context, Owner::Problem(&problem), &problem).0,
            false => problem,
        };
        let ticket = Some(job.id.as_str());
        let judging =
            Judging { context, judge, problem, submission, request, file, sent: job.sent, ticket };
        evaluate(&judging, job, !order.no_diagnose)?;
    }
    job.update(|state| {
        state.stage = Stage::Done;
        if state.submission.is_some() && state.error.is_none() {
            state.report = None;
        }
    });
    wants_header.fetch_or(precompile::is_wanted(context, judge, submission), SeqCst);
    Ok(())
}

fn no_job() -> Error {
    Error::user(msg!("serve-no-job"))
}

/// What was sent, and the problem that it was sent for.
fn read_ticket(context: &Context, job: &Job, is_inherited: bool) -> Result<Task> {
    let record = &context.app.record;
    let request = record.ticket_request(&job.id)?.ok_or_else(no_job)?;
    let uncertain = || Error::user(msg!("serve-problem-uncertain", name = job.problem));
    let origin: Origin = parse_json(&record.ticket_origin(&job.id)?.ok_or_else(uncertain)?)?;
    let mut problem = origin.problem(&job.problem)?;
    problem.rules.exam |= context.exam;
    // Under a running server, a coach may correct a problem without failing its queue.
    if is_inherited {
        origin.require_unchanged(&problem)?;
    }
    Ok(Task { order: parse_json(&request)?, problem, root: origin.root() })
}

fn evaluate(judging: &Judging, job: &Job, diagnoses: bool) -> Result<()> {
    let mut judged = judging.judge_and_record(&|event: Event| {
        // Even the count of the tests that are being generated is more than an exam shows.
        if judging.request.exam {
            job.update(|state| state.stage = Stage::Running);
        } else {
            job.update(|state| state.observe(&event));
        }
    })?;
    publish(job, &judged, judging.context.locale);
    if diagnoses {
        let undiagnosed = judged.report.clone();
        judging.diagnose(&mut judged, &|event| {
            if let Event::Shrunk { if_small: Some(best), .. } = event {
                let mut report = undiagnosed.clone();
                report.counterexample = Some(best.clone());
                let report = Arc::new(JobReport::Judged(report.into()));
                job.update(|state| state.report = Some(report));
            }
        });
        publish(job, &judged, judging.context.locale);
    }
    Ok(())
}

fn publish(job: &Job, judged: &Judged, locale: Locale) {
    let mut lines = Vec::new();
    for Warning { consequence, cause } in &judged.warnings {
        lines.push(safe(&consequence.text(locale)));
        lines.extend(cause.as_ref().map(|cause| cause.text(locale)));
    }
    let report = Arc::new(JobReport::Judged(judged.report.clone().into()));
    job.update(|state| {
        state.stage = Stage::Diagnosing;
        state.tests = Vec::new();
        state.report = Some(report);
        state.submission = judged.number;
        state.error = if lines.is_empty() { None } else { Some(lines.join("\n")) };
    });
}
