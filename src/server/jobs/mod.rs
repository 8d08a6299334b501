//! Everything that runs a program is a job, and jobs run one at a time, in the order they came.
//!
//! Each has a judge of its own, as a command does: so it can be cancelled alone, speaks its own
//! language, and is timed as `agon submit` would time it. A submission also has a ticket in the
//! record from before it is acknowledged, by which another server takes it up once this one
//! has stopped.

mod order;
mod origin;
mod queue;
mod state;
mod worker;

use std::sync::Arc;
use std::time::SystemTime;

use agon_judge::{Cancel, Result};
use serde_json::json;
use tokio::sync::watch;

pub use self::order::{Kind, Order};
use self::origin::Origin;
pub use self::queue::Queue;
pub use self::state::{JobReport, Stage, State};
pub use self::worker::work;
use super::Server;
use super::context::Context;
use super::refusal::Outcome;
use crate::record::{NewTicket, Record, Ticket};

/// The ending of a ticket that the student cancelled. Any other is an error's text.
pub const CANCELLED: &str = "cancelled";

/// Where the order of a job that waits is.
enum Source {
    Memory(Order),
    Ticket,
    /// The ticket of a server that stopped.
    InheritedTicket,
}

pub struct Job {
    pub id: String,
    pub kind: Kind,
    pub sent: SystemTime,
    pub problem: String,
    pub locale: String,
    pub cancel: Cancel,
    pub state: watch::Sender<State>,
}

impl Job {
    pub fn new(
        id: String,
        kind: Kind,
        sent: SystemTime,
        problem: &str,
        locale: &str,
    ) -> Result<Arc<Self>> {
        let (problem, locale) = (problem.to_owned(), locale.to_owned());
        let state = watch::Sender::new(State::default());
        Ok(Arc::new(Self { id, kind, sent, problem, locale, cancel: Cancel::new()?, state }))
    }

    pub fn update(&self, change: impl FnOnce(&mut State)) {
        self.state.send_modify(|state| {
            change(state);
            state.revision += 1;
        });
    }
}

/// Queues a job, and gives its id. `request` is the order as it came.
pub fn accept(context: &Context, order: Order, request: &str) -> Outcome<String> {
    let (Context { server, app }, sent) = (context, SystemTime::now());
    let problem = context.problem(&order.problem)?;
    order.check(&app.settings()?.languages, &problem)?;
    let job = Job::new(super::token()?, order.kind, sent, &order.problem, app.locale.code())?;
    if order.kind == Kind::Submit {
        let ticket = NewTicket {
            id: &job.id,
            sent,
            problem: &job.problem,
            locale: &job.locale,
            request,
            server: &server.presence.name,
            origin: &json!(Origin::of(&problem)?).to_string(),
        };
        let issue = || server.record.write(|record| record.issue_ticket(&ticket));
        server.queue.admit((Arc::clone(&job), Source::Ticket), issue)?;
    } else {
        server.queue.admit((Arc::clone(&job), Source::Memory(order)), || Ok(()))?;
    }
    Ok(job.id.clone())
}

/// Queues the submissions that a server which has stopped acknowledged and did not finish.
pub fn resume(server: &Server) -> Result<()> {
    let is_elsewhere =
        |ticket: &Ticket| ticket.is_waiting() && server.queue.find(&ticket.id).is_none();
    if !server.record.read(Record::unjudged_tickets)?.iter().any(is_elsewhere) {
        return Ok(());
    }
    let presence = &server.presence;
    let is_running = |other: &str| presence.is_running(other);
    let taken = server.record.write(|record| record.take_over_tickets(&presence.name, is_running));
    for Ticket { id, sent, problem, locale, .. } in taken? {
        let job = Job::new(id, Kind::Submit, sent, &problem, &locale)?;
        server.queue.push(job, Source::InheritedTicket);
    }
    Ok(())
}

/// A job that is running ends as soon as it can; one that has a verdict keeps it.
pub fn cancel(server: &Server, id: &str) -> Result<()> {
    if let Some((job, _)) = server.queue.find(id) {
        job.cancel.trigger();
        if server.queue.withdraw(&job) {
            worker::end(server, &job, None);
        }
    } else if server.record.read(|record| record.ticket(id))?.is_some_and(|it| it.is_waiting()) {
        // Another server has it, and reads this when its turn comes.
        server.record.write(|record| record.end_ticket(id, CANCELLED))?;
    }
    Ok(())
}
