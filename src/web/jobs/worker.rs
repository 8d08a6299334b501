//! Does the jobs, as `submit`, `test` and `run` would.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use agon_judge::{Error, Event, Fault, Judge, Problem, Report, Request, Submission};
use serde_json::json;

use super::{CANCELLED, Job, Kind, Order, Stage};
use crate::commands::{precompile, why};
use crate::messages::{msg, say};
use crate::record::{self, NewSubmission};
use crate::web::Server;
use crate::web::context::{Context, parse};
use crate::web::refusal::{Outcome, Refusal};

/// Until the queue is closed.
pub fn work(server: &Arc<Server>) {
    while let Some((job, order)) = server.queue.take() {
        let mut context = Context::new(server, Some(&job.locale));
        context.app.cancel = job.cancel.clone();
        let error = match catch_unwind(AssertUnwindSafe(|| perform(&context, &job, order))) {
            Ok(Ok(())) => continue,
            Ok(Err(refusal)) => refusal.text(context.app.locale),
            Err(_) => say!(context.app, "serve-bug"),
        };
        if !server.queue.is_closed() {
            end(server, &job, Some(error).filter(|_| !job.cancel.is_triggered()));
        }
    }
}

/// Ends a job that has no verdict: with an error, or else as cancelled.
pub(super) fn end(server: &Server, job: &Job, error: Option<String>) {
    let ending = error.as_deref().unwrap_or(CANCELLED);
    if job.kind == Kind::Submit
        && let Err(cause) = server.ledger.write(|record| record.end_ticket(&job.id, ending))
    {
        record::warn(&server.app, &say!(server.app, "record-not-written"), &cause);
    }
    let stage = if error.is_some() { Stage::Failed } else { Stage::Cancelled };
    job.update(|state| (state.stage, state.error, state.tests) = (stage, error, Vec::new()));
}

fn perform(context: &Context, job: &Job, order: Option<Order>) -> Outcome<()> {
    job.update(|state| state.stage = Stage::Compiling);
    let order = match order {
        Some(order) => order,
        None => match context.server.ledger.read(|record| record.ticket_request(&job.id))? {
            Some(request) => parse(&request)?,
            None => return adopt(context, job),
        },
    };
    let problem = context.problem(&order.problem)?;
    let judge = context.app.judge()?;
    let (submission, file) = order.submission(&judge, &problem)?;
    if order.kind == Kind::Run {
        job.update(|state| state.stage = Stage::Running);
        let practice = judge.practise(&problem, &submission, order.input.as_bytes())?;
        job.update(|state| state.report = Some(json!(practice)));
    } else {
        evaluate(context, &judge, job, (&problem, &submission, &order), &file)?;
    }
    job.update(|state| state.stage = Stage::Done);
    precompile::in_background_if_wanted(&context.app, &judge, &submission);
    Ok(())
}

/// Takes the verdict of another server that shares the record and came to this ticket first.
fn adopt(context: &Context, job: &Job) -> Outcome<()> {
    let ticket = context.server.ledger.read(|record| record.ticket(&job.id))?;
    let number = ticket.and_then(|ticket| ticket.submission);
    let number = number.ok_or_else(|| Refusal::missing(msg!("serve-no-job")))?;
    let report = json!(context.submission(number)?.1.report);
    job.update(|state| {
        (state.stage, state.report, state.submission) = (Stage::Done, Some(report), Some(number));
    });
    Ok(())
}

/// The verdict is recorded and shown as soon as it is known, and stands whatever becomes of the diagnosis.
fn evaluate(
    Context { server, app }: &Context,
    judge: &Judge,
    job: &Job,
    (problem, submission, order): (&Problem, &Submission, &Order),
    file: &str,
) -> Outcome<()> {
    let mut request = Request::default();
    (request.samples_only, request.all) = (order.kind == Kind::Test, order.all);
    request.exam = problem.rules.exam;
    // Even the count of the tests that are being generated is more than an exam shows.
    let observe = |event: Event| match request.exam {
        true => job.update(|state| state.stage = Stage::Running),
        false => job.update(|state| state.observe(&event)),
    };
    let mut report = judge.judge(problem, submission, request, &observe)?;
    let (mut number, mut errors) = (None, Vec::new());
    let because = |effect: String, cause: Error| format!("{effect}\n{}", cause.text(app.locale));
    if order.kind == Kind::Submit {
        let source = submission.source().map(|(_, source)| source);
        let counts = !report.has_judge_error();
        let new = NewSubmission { sent: job.sent, file, source, report: &report, counts };
        match server.ledger.write(|record| record.redeem_ticket(&job.id, &new)) {
            Ok(recorded) => number = Some(recorded),
            // The ticket is still waiting, and the next server judges it again.
            Err(error) => errors.push(because(say!(app, "record-not-written"), error)),
        }
    }
    publish(job, &report, number, &errors);
    if order.no_diagnose {
        return Ok(());
    }
    if let Err(error) = why::diagnose(app, judge, (problem, submission, request), &mut report)
        && error.fault() != Fault::Cancelled
    {
        errors.push(say!(app, "why-failed", cause = error.text(app.locale)));
    }
    if let Some(number) = number
        && let Err(error) = server.ledger.write(|record| record.add_diagnosis(number, &report))
    {
        errors.push(because(say!(app, "record-no-diagnosis"), error));
    }
    publish(job, &report, number, &errors);
    Ok(())
}

fn publish(job: &Job, report: &Report, number: Option<u32>, errors: &[String]) {
    let report = json!(report);
    job.update(|state| {
        state.stage = Stage::Diagnosing;
        state.tests = Vec::new();
        state.report = Some(report);
        state.submission = number;
        state.error = (!errors.is_empty()).then(|| errors.join("\n"));
    });
}
