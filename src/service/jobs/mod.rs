//! The queue. Everything that runs a program for a page is a job. A user's submissions run one at a
//! time, in the order they came, and so do their quick jobs: tests on the samples, and runs.
//!
//! A quick job goes first. For a lone student, a submission that is being judged starts no program
//! until it is over. In a class, the students' jobs run side by side and in turn, and everything
//! else gives way to them. Either way, a test that was too slow beside another program is run again
//! alone, as it is by `agon submit`.
//!
//! Each job can be cancelled alone, and speaks its own language. A submission also has a ticket in
//! the record from before it is acknowledged, by which another server takes it up once this one has
//! stopped.

mod background;
mod backlog;
mod job;
pub mod order;
mod origin;
mod performing;
mod presence;
mod queue;
mod retrying;
pub mod state;
mod task;
pub mod view;
mod worker;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, PoisonError};
use std::thread;
use std::time::SystemTime;

use agon_judge::{Cancel, Error, Result};
use serde_json::json;
use tokio::sync::{OwnedRwLockWriteGuard, RwLock, watch};

use self::background::ProblemFaults;
use self::job::Job;
use self::order::{JobKind, Order};
use self::origin::Origin;
use self::presence::Presence;
use self::queue::Queue;
use self::state::JobState;
use self::task::Source;
use self::view::{JobView, Unjudged, require_visible, unknown};
use self::worker::Workers;
use super::contests::entry;
use super::context::Context;
use super::problems;
use super::refusal::{Reason, Refusable, parse_json};
use super::token::token;
use super::workers::dispatch::Dispatcher;
use crate::messages::msg;
use crate::record::submissions::seconds;
use crate::record::tickets::{CANCELLED, NewTicket, Ticket};

pub struct Jobs {
    /// The server's own.
    context: Context,
    presence: Presence,
    queue: Queue,
    /// A lone student's jobs hold it for reading, and other work that runs programs for writing, so
    /// that it never runs beside a timed one. First come, first served.
    machine: Arc<RwLock<()>>,
    /// In a class, how many programs may run at once.
    programs: Option<usize>,
    problem_faults: ProblemFaults,
    /// If other machines help a class.
    dispatcher: Option<Arc<Dispatcher>>,
}

impl Jobs {
    /// Starts with what stopped servers left unfinished.
    pub fn new(context: &Context, dispatcher: Option<Arc<Dispatcher>>) -> Result<Self> {
        let (is_class, paths) = (context.record.is_class(), &context.app.paths);
        let jobs = Self {
            context: context.clone(),
            // A class has one server, and keeps nothing in its folder that a backup would miss.
            presence: Presence::announce(if is_class { &paths.cache } else { &paths.data })?,
            queue: Queue::default(),
            machine: Arc::default(),
            programs: is_class.then(|| context.judge().map(|judge| judge.jobs())).transpose()?,
            problem_faults: ProblemFaults::default(),
            dispatcher,
        };
        if let Err(error) = if is_class { jobs.retry_failed() } else { jobs.take_over() } {
            context.warn(msg!("record-not-read"), Some(error));
        }
        Ok(jobs)
    }

    /// Does the jobs until [`Self::close`].
    pub fn work(&self) {
        let wants_header = &AtomicBool::new(false);
        let (server, dispatcher) = (&self.context, self.dispatcher());
        let workers = Workers { server, queue: &self.queue, wants_header, dispatcher };
        match self.programs {
            None => workers.work_for_one_user(&self.machine),
            Some(programs) => thread::scope(|scope| {
                scope.spawn(|| background::work(workers, &self.problem_faults));
                if let Some(dispatcher) = dispatcher {
                    scope.spawn(|| backlog::keep_counting(server, dispatcher));
                }
                workers.work_for_class(programs);
            }),
        }
    }

    pub fn dispatcher(&self) -> Option<&Dispatcher> {
        self.dispatcher.as_deref()
    }

    /// Stops the running jobs. Tickets stay as they are, for the next server.
    pub fn close(&self) {
        self.queue.close();
    }

    /// For other work that runs programs. No job of a lone student runs while the guard lives.
    pub async fn pause(&self) -> OwnedRwLockWriteGuard<()> {
        self.queue.cancel_idle_work();
        Arc::clone(&self.machine).write_owned().await
    }

    /// Queues a job. `request` is an [`Order`] as JSON, which a ticket keeps as it came.
    pub fn accept(&self, context: &Context, request: &str, sent: SystemTime) -> Refusable<JobView> {
        let order: Order = parse_json(request)?;
        let problem = problems::by_id(context, &order.problem)?;
        order.check(context, &problem)?;
        let mut job = Job {
            id: token()?,
            kind: order.kind,
            sent,
            problem: order.problem.clone(),
            locale: context.locale.code().to_owned(),
            member: context.member.clone(),
            contest: None,
            cancel: Cancel::new()?,
            state: Default::default(),
        };
        let job = if order.kind == JobKind::Submit {
            self.queue.admit(job.user(), Source::Ticket, || {
                job.contest = self.issue_ticket(context, &job, (&order, request))?;
                Ok(job)
            })
        } else {
            self.queue.admit(job.user(), Source::Memory(order), || Ok(job))
        }?;
        let ahead = self.queue.find(&job.id).map_or(0, |(_, ahead)| ahead);
        JobView::of_job(context, &job, ahead, 0)
    }

    /// Gives the contest for which it counts.
    fn issue_ticket(
        &self,
        context: &Context,
        job: &Job,
        (order, request): (&Order, &str),
    ) -> Refusable<Option<String>> {
        let entry =
            entry::find(context, order.contest.as_deref(), &job.problem, seconds(job.sent))?;
        // A timed set hides the tests only while it lasts, so its rules are not the problem's own.
        let origin = Origin::of(&problems::load(context, &job.problem)?)?;
        context.record.issue_ticket(&NewTicket {
            id: &job.id,
            sent: job.sent,
            problem: &job.problem,
            locale: &job.locale,
            request,
            server: &self.presence.name,
            origin: &json!(origin).to_string(),
            contest: entry.as_ref().map(|entry| entry.contest.as_str()),
            is_virtual: entry.as_ref().is_some_and(|entry| entry.is_virtual),
        })?;
        Ok(entry.map(|entry| entry.contest))
    }

    /// Gives notice of a job's changes, if it is this server's and this user's.
    pub fn subscribe(&self, context: &Context, id: &str) -> Option<watch::Receiver<JobState>> {
        let (job, _) = self.queue.find(id)?;
        (job.user() == context.record.user).then(|| job.state.subscribe())
    }

    /// A job as it is now, without its first `skip` results. From memory, or else from its ticket.
    pub fn follow(&self, context: &Context, id: &str, skip: usize) -> Refusable<JobView> {
        if self.queue.find(id).is_none() {
            // Its server may have stopped. A failure leaves it waiting, and is no reason to hide it.
            let _ = self.take_over();
        }
        match self.queue.find(id) {
            Some((job, ahead)) => {
                require_visible(context, job.user(), &job.problem)?;
                JobView::of_job(context, &job, ahead, skip)
            }
            None => JobView::of_ticket(context, ticket(context, id)?),
        }
    }

    /// A job that is running ends as soon as it can; one that has a verdict keeps it.
    pub fn cancel(&self, context: &Context, id: &str) -> Refusable<JobView> {
        if let Some((job, _)) = self.queue.find(id) {
            require_visible(context, job.user(), &job.problem)?;
            if job.state.borrow().submission.is_none() {
                require_practice(context, job.contest.as_ref())?;
            }
            job.cancel.trigger();
            if self.queue.withdraw(&job) {
                worker::end(&self.context, &job, None);
            }
        } else if let Some(waiting) = Some(ticket(context, id)?).filter(Ticket::is_waiting) {
            require_practice(context, waiting.contest.as_ref())?;
            // Another server has it, and reads this when its turn comes.
            context.record.end_ticket(id, CANCELLED)?;
        }
        self.follow(context, id, 0)
    }

    /// The user's own, oldest first.
    pub fn unjudged(&self, context: &Context) -> Result<Vec<Unjudged>> {
        let _ = self.take_over();
        let mut tickets = context.record.unjudged_tickets()?;
        tickets.retain(|ticket| {
            ticket.user == context.record.user
                && require_visible(context, ticket.user, &ticket.problem).is_ok()
        });
        Ok(tickets.into_iter().map(|ticket| Unjudged::of(context, ticket)).collect())
    }

    /// Queues every submission that the judge has failed on, and any that another server left.
    pub fn retry_failed(&self) -> Result<()> {
        self.dispatcher().inspect(|dispatcher| dispatcher.forget_deadly_jobs());
        // On a full disk those stay as they are, and the others are still taken up.
        let reopened = self.context.record.reopen_failed_tickets();
        self.queue_tickets_of_stopped_servers()?;
        reopened
    }

    /// What keeps the judge from working, for the coach to mend.
    pub fn faults(&self) -> Vec<Error> {
        let problems = self.problem_faults.lock().unwrap_or_else(PoisonError::into_inner);
        self.check_room().err().into_iter().chain(problems.values().cloned()).collect()
    }

    pub fn check_room(&self) -> Result<()> {
        match retrying::full_disk(&self.context) {
            Some(folder) => Err(Error::user(msg!("class-disk-full")).in_file(&folder)),
            None => Ok(()),
        }
    }

    /// Queues the submissions that a server which has stopped acknowledged and did not finish.
    fn take_over(&self) -> Result<()> {
        let is_elsewhere =
            |ticket: &Ticket| ticket.is_waiting() && self.queue.find(&ticket.id).is_none();
        if self.context.record.unjudged_tickets()?.iter().any(is_elsewhere) {
            self.queue_tickets_of_stopped_servers()?;
        }
        Ok(())
    }

    fn queue_tickets_of_stopped_servers(&self) -> Result<()> {
        let record = &self.context.record;
        let is_running = |other: &str| self.presence.is_running(other);
        for ticket in record.take_over_tickets(&self.presence.name, is_running)? {
            let member = record.is_class().then(|| record.account(ticket.user)).transpose()?;
            let job = Job {
                id: ticket.id,
                kind: JobKind::Submit,
                sent: ticket.sent,
                problem: ticket.problem,
                locale: ticket.locale,
                member: member.flatten().map(Arc::new),
                contest: ticket.contest,
                cancel: Cancel::new()?,
                state: Default::default(),
            };
            self.queue.push(job.into(), Source::InheritedTicket);
        }
        Ok(())
    }
}

/// The order of a submission that has no verdict, as it came.
pub fn request(context: &Context, id: &str) -> Refusable<String> {
    context.record.ticket_request(&ticket(context, id)?.id)?.ok_or_else(unknown)
}

/// Forgets a submission that failed or was cancelled.
pub fn discard(context: &Context, id: &str) -> Refusable<()> {
    let ticket = ticket(context, id)?;
    if ticket.ending.is_none() {
        return Err(Reason::Conflict.because(msg!("serve-not-discardable")));
    }
    require_practice(context, ticket.contest.as_ref())?;
    Ok(context.record.discard_ticket(id)?)
}

fn ticket(context: &Context, id: &str) -> Refusable<Ticket> {
    let ticket = context.record.ticket(id)?.ok_or_else(unknown)?;
    require_visible(context, ticket.user, &ticket.problem)?;
    Ok(ticket)
}

/// A student who could take one back would know by its slowness when to dodge a penalty.
fn require_practice(context: &Context, contest: Option<&String>) -> Refusable<()> {
    if contest.is_some() && context.is_student() {
        return Err(Reason::Forbidden.because(msg!("contest-no-withdrawal")));
    }
    Ok(())
}
