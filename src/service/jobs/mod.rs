//! The queue. Everything that runs a program for a page is a job. Submissions run one at a time, in
//! the order they came, and so do the quick jobs: tests on the samples, and runs.
//!
//! A quick job goes first. A submission that is being judged starts no program until it is over,
//! and a test that was too slow beside it is run again alone, as it is by `agon submit`.
//!
//! Each job can be cancelled alone, and speaks its own language. A submission also has a ticket in
//! the record from before it is acknowledged, by which another server takes it up once this one has
//! stopped.

mod job;
pub mod order;
mod origin;
mod presence;
mod queue;
pub mod state;
mod worker;

use std::sync::Arc;
use std::time::SystemTime;

use agon_judge::Result;
use serde::Serialize;
use serde_json::json;
use tokio::sync::{OwnedRwLockWriteGuard, RwLock, watch};

use self::job::{Job, Source};
use self::order::{JobKind, Order};
use self::origin::Origin;
use self::presence::Presence;
use self::queue::Queue;
use self::state::{CANCELLED, JobReport, JobState, Stage};
use super::context::Context;
use super::history::History;
use super::problems;
use super::refusal::{Reason, Refusable, Refusal, parse_json};
use super::token::token;
use crate::messages::msg;
use crate::record::tickets::{NewTicket, Ticket};

pub struct Jobs {
    /// The server's own.
    context: Context,
    presence: Presence,
    queue: Queue,
    /// Jobs hold it for reading, and other work that runs programs for writing, so that it never
    /// runs beside a timed one. First come, first served.
    machine: Arc<RwLock<()>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Job"))]
pub struct JobView {
    id: String,
    kind: JobKind,
    problem: String,
    ahead: usize,
    #[serde(flatten)]
    state: JobState,
}

/// A submission that was acknowledged and has no verdict.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unjudged {
    id: String,
    time: String,
    problem: String,
    stage: Stage,
    error: Option<String>,
}

impl Jobs {
    /// Starts with what stopped servers left unfinished.
    pub fn new(context: &Context) -> Result<Self> {
        let presence = Presence::announce(&context.app.paths.data)?;
        let context = context.clone();
        let jobs = Self { context, presence, queue: Queue::default(), machine: Arc::default() };
        if let Err(error) = jobs.take_over() {
            jobs.context.warn(msg!("record-not-read"), Some(error));
        }
        Ok(jobs)
    }

    /// Does the jobs until [`Self::close`].
    pub fn work(&self) {
        worker::work(&self.context, &self.queue, &self.machine);
    }

    /// Stops the running jobs. Tickets stay as they are, for the next server.
    pub fn close(&self) {
        self.queue.close();
    }

    /// For other work that runs programs. No job runs while the guard lives.
    pub async fn pause(&self) -> OwnedRwLockWriteGuard<()> {
        self.queue.cancel_idle_work();
        Arc::clone(&self.machine).write_owned().await
    }

    /// Queues a job. `request` is an [`Order`] as JSON, which a ticket keeps as it came.
    pub fn accept(&self, context: &Context, request: &str) -> Refusable<JobView> {
        let order: Order = parse_json(request)?;
        let sent = SystemTime::now();
        let problem = problems::by_id(context, &order.problem)?;
        order.check(&context.app.settings()?.languages, &problem)?;
        let locale = context.locale.code();
        let job = Job::new(token()?, order.kind, sent, order.problem.clone(), locale.to_owned())?;
        if order.kind == JobKind::Submit {
            let ticket = NewTicket {
                id: &job.id,
                sent,
                problem: &job.problem,
                locale,
                request,
                server: &self.presence.name,
                origin: &json!(Origin::of(&problem)?).to_string(),
            };
            let issue = || context.app.record.issue_ticket(&ticket);
            self.queue.admit((Arc::clone(&job), Source::Ticket), issue)?;
        } else {
            self.queue.admit((Arc::clone(&job), Source::Memory(order)), || Ok(()))?;
        }
        self.view(context, &job.id, 0)
    }

    /// Gives notice of a job's changes, if it is this server's.
    pub fn subscribe(&self, id: &str) -> Option<watch::Receiver<JobState>> {
        self.queue.find(id).map(|(job, _)| job.state.subscribe())
    }

    /// A job as it is now, without its first `skip` results.
    pub fn follow(&self, context: &Context, id: &str, skip: usize) -> Refusable<JobView> {
        if self.queue.find(id).is_none() {
            // Its server may have stopped. A failure leaves it waiting, and is no reason to hide it.
            let _ = self.take_over();
        }
        self.view(context, id, skip)
    }

    /// A job that is running ends as soon as it can; one that has a verdict keeps it.
    pub fn cancel(&self, context: &Context, id: &str) -> Refusable<JobView> {
        if let Some((job, _)) = self.queue.find(id) {
            job.cancel.trigger();
            if self.queue.withdraw(&job) {
                worker::end(&self.context, &job, None);
            }
        } else if context.app.record.ticket(id)?.is_some_and(|ticket| ticket.is_waiting()) {
            // Another server has it, and reads this when its turn comes.
            context.app.record.end_ticket(id, CANCELLED)?;
        }
        self.view(context, id, 0)
    }

    /// Oldest first.
    pub fn unjudged(&self) -> Result<Vec<Unjudged>> {
        let _ = self.take_over();
        let view = |ticket: Ticket| {
            let JobState { stage, error, .. } = JobState::of_ticket(&ticket);
            Unjudged { id: ticket.id, time: ticket.time, problem: ticket.problem, stage, error }
        };
        Ok(self.context.app.record.unjudged_tickets()?.into_iter().map(view).collect())
    }

    /// From memory, or else from its ticket.
    fn view(&self, context: &Context, id: &str, skip: usize) -> Refusable<JobView> {
        let id = id.to_owned();
        let mut view = if let Some((job, ahead)) = self.queue.find(&id) {
            let state = job.state.borrow().snapshot(skip);
            JobView { id, kind: job.kind, problem: job.problem.clone(), ahead, state }
        } else {
            let ticket = context.app.record.ticket(&id)?.ok_or_else(unknown)?;
            let state = JobState::of_ticket(&ticket);
            JobView { id, kind: JobKind::Submit, problem: ticket.problem, ahead: 0, state }
        };
        if let (Some(number), None) = (view.state.submission, &view.state.report) {
            let report = History::open(context, None)?.for_student(number)?.report;
            view.state.report = Some(Arc::new(JobReport::Judged(report.into())));
        }
        Ok(view)
    }

    /// Queues the submissions that a server which has stopped acknowledged and did not finish.
    fn take_over(&self) -> Result<()> {
        let record = &self.context.app.record;
        let is_elsewhere =
            |ticket: &Ticket| ticket.is_waiting() && self.queue.find(&ticket.id).is_none();
        if !record.unjudged_tickets()?.iter().any(is_elsewhere) {
            return Ok(());
        }
        let is_running = |other: &str| self.presence.is_running(other);
        for ticket in record.take_over_tickets(&self.presence.name, is_running)? {
            let job =
                Job::new(ticket.id, JobKind::Submit, ticket.sent, ticket.problem, ticket.locale)?;
            self.queue.push(job, Source::InheritedTicket);
        }
        Ok(())
    }
}

/// The order of a submission that has no verdict, as it came.
pub fn request(context: &Context, id: &str) -> Refusable<String> {
    context.app.record.ticket_request(id)?.ok_or_else(unknown)
}

/// Forgets a submission that failed or was cancelled.
pub fn discard(context: &Context, id: &str) -> Refusable<()> {
    if context.app.record.ticket(id)?.ok_or_else(unknown)?.ending.is_none() {
        return Err(Reason::Conflict.because(msg!("serve-not-discardable")));
    }
    Ok(context.app.record.discard_ticket(id)?)
}

fn unknown() -> Refusal {
    Reason::Missing.because(msg!("serve-no-job"))
}
