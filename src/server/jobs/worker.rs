//! Does the jobs, as `submit`, `test` and `run` would.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use agon_judge::{Error, Event, Fault, Judge, Problem, Report, Request, Submission};

use super::{CANCELLED, Job, JobReport, Kind, Order, Origin, Source, Stage, State};
use crate::cli::commands::{precompile, why};
use crate::messages::{msg, say};
use crate::record::{self, NewSubmission};
use crate::server::Server;
use crate::server::context::{Context, parse};
use crate::server::refusal::{Outcome, Refusal};

/// Until the queue is closed.
pub fn work(server: &Arc<Server>) {
    let mut wants_header = false;
    while let Some((job, source)) = server.queue.take() {
        let _alone = server.machine.blocking_lock();
        let mut context = Context::new(server, Some(&job.locale));
        context.app.cancel = job.cancel.clone();
        let performing = || perform(&mut context, &job, source, &mut wants_header);
        let error = match catch_unwind(AssertUnwindSafe(performing)) {
            Ok(Ok(())) => None,
            Ok(Err(refusal)) => Some(refusal.text(context.app.locale)),
            Err(_) => Some(say!(context.app, "serve-bug")),
        };
        if error.is_some() && !server.queue.is_closed() {
            end(server, &job, error.filter(|_| !job.cancel.is_triggered()));
        }
        if wants_header {
            wants_header = !precompile_while_idle(server);
        }
    }
}

/// Says whether it finished before the next job came. If it fails, builds are as slow as they
/// were.
fn precompile_while_idle(server: &Server) -> bool {
    let Some(cancel) = server.queue.idle_until_cancelled() else { return false };
    let mut app = server.app.clone();
    app.cancel = cancel;
    let _ = catch_unwind(AssertUnwindSafe(|| precompile::run(&app)));
    !app.cancel.is_triggered()
}

/// Ends a job that has no verdict: with an error, or else as cancelled.
pub(super) fn end(server: &Server, job: &Job, error: Option<String>) {
    let ending = error.as_deref().unwrap_or(CANCELLED);
    if job.kind == Kind::Submit
        && let Err(cause) = server.record.write(|record| record.end_ticket(&job.id, ending))
    {
        record::warn(&server.app, &say!(server.app, "record-not-written"), &cause);
    }
    let stage = if error.is_some() { Stage::Failed } else { Stage::Cancelled };
    job.update(|state| (state.stage, state.error, state.tests) = (stage, error, Vec::new()));
}

fn perform(
    context: &mut Context,
    job: &Job,
    source: Source,
    wants_header: &mut bool,
) -> Outcome<()> {
    job.update(|state| state.stage = Stage::Compiling);
    let (problem, order) = match source {
        Source::Memory(order) => (context.problem(&order.problem)?, order),
        Source::Ticket | Source::InheritedTicket => {
            let ticket = context.server.record.read(|record| record.ticket(&job.id))?;
            let ticket = ticket.ok_or_else(|| Refusal::missing(msg!("serve-no-job")))?;
            if !ticket.is_waiting() {
                // It was cancelled or judged through another server.
                let ended = State::of_ticket(&ticket);
                job.update(|state| *state = State { revision: state.revision, ..ended });
                return Ok(());
            }
            read_ticket(context, job, matches!(source, Source::InheritedTicket))?
        }
    };
    let judge = context.app.judge()?;
    let (submission, file) = order.submission(&judge, &problem)?;
    if order.kind == Kind::Run {
        job.update(|state| state.stage = Stage::Running);
        let practice = judge.practise(&problem, &submission, order.input.as_bytes())?;
        job.update(|state| state.report = Some(Arc::new(JobReport::Ran(practice.into()))));
    } else {
        evaluate(context, &judge, job, (&problem, &submission, &order), &file)?;
    }
    job.update(|state| {
        state.stage = Stage::Done;
        if state.submission.is_some() && state.error.is_none() {
            state.report = None;
        }
    });
    *wants_header |= precompile::is_wanted(&context.app, &judge, &submission);
    Ok(())
}

/// What was sent, and the problem that it was sent for.
fn read_ticket(context: &mut Context, job: &Job, is_inherited: bool) -> Outcome<(Problem, Order)> {
    let record = &context.server.record;
    let request = record.read(|record| record.ticket_request(&job.id))?;
    let request = request.ok_or_else(|| Refusal::missing(msg!("serve-no-job")))?;
    let origin = record.read(|record| record.ticket_origin(&job.id))?;
    let uncertain = || Error::user(msg!("serve-problem-uncertain", name = job.problem));
    let origin: Origin = parse(&origin.ok_or_else(uncertain)?)?;
    let mut problem = origin.problem(&job.problem)?;
    problem.rules.exam |= context.server.exam;
    // Under a running server, a coach may mend a problem without failing its queue.
    if is_inherited {
        origin.require_unchanged(&problem)?;
    }
    // The judge hides every folder of the library from programs.
    context.app.library.shelves.push(origin.shelf());
    Ok((problem, parse(&request)?))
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
        match server.record.write(|record| record.redeem_ticket(&job.id, &new)) {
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
        && let Err(error) = server.record.write(|record| record.add_diagnosis(number, &report))
    {
        errors.push(because(say!(app, "record-no-diagnosis"), error));
    }
    publish(job, &report, number, &errors);
    Ok(())
}

fn publish(job: &Job, report: &Report, number: Option<u32>, errors: &[String]) {
    let report = Arc::new(JobReport::Judged(report.clone().into()));
    job.update(|state| {
        state.stage = Stage::Diagnosing;
        state.tests = Vec::new();
        state.report = Some(report);
        state.submission = number;
        state.error = (!errors.is_empty()).then(|| errors.join("\n"));
    });
}
