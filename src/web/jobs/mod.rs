//! Everything that runs a program is a job, and jobs run one at a time, in the order they came.
//!
//! Each has a judge of its own, as a command does: so it can be cancelled alone, speaks its own
//! language, and is timed as `agon submit` would time it. A submission also has a ticket in the
//! record from before it is acknowledged, by which the next server takes it up.

mod order;
mod queue;
mod state;
mod worker;

use std::sync::Arc;
use std::time::SystemTime;

use agon_judge::{Cancel, Result};
use tokio::sync::watch;

pub use self::order::{Kind, Order};
pub use self::queue::Queue;
pub use self::state::{Stage, State};
pub use self::worker::work;
use super::Server;
use crate::record::Record;

/// The ending of a ticket that the student cancelled. Any other is an error's text.
pub const CANCELLED: &str = "cancelled";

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

/// Queues the submissions that an earlier server acknowledged and did not finish.
pub fn resume(server: &Server) -> Result<()> {
    let tickets = server.ledger.read(Record::unjudged_tickets)?;
    for ticket in tickets.into_iter().filter(|ticket| ticket.ending.is_none()) {
        let job = Job::new(ticket.id, Kind::Submit, ticket.sent, &ticket.problem, &ticket.locale)?;
        server.queue.push(job, None);
    }
    Ok(())
}

/// A job that is running ends as soon as it can; one that has a verdict keeps it.
pub fn cancel(server: &Server, job: &Job) {
    job.cancel.trigger();
    if server.queue.withdraw(job) {
        worker::end(server, job, None);
    }
}
