//! One job, from when it is accepted until it is forgotten.

use std::sync::Arc;
use std::time::SystemTime;

use agon_judge::{Cancel, Result};
use tokio::sync::watch;

use super::order::{JobKind, Order};
use super::state::JobState;

/// Where the order of a job that waits is.
pub enum Source {
    Memory(Order),
    Ticket,
    /// The ticket of a server that stopped.
    InheritedTicket,
}

/// Each lane runs one job at a time, in the order they came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Tests on the samples and runs on one's own input, for which somebody is waiting.
    Quick,
    Submissions,
}

pub struct Job {
    pub id: String,
    pub kind: JobKind,
    pub sent: SystemTime,
    pub problem: String,
    pub locale: String,
    pub cancel: Cancel,
    pub state: watch::Sender<JobState>,
}

impl Job {
    pub fn new(
        id: String,
        kind: JobKind,
        sent: SystemTime,
        problem: String,
        locale: String,
    ) -> Result<Arc<Self>> {
        let state = watch::Sender::new(JobState::default());
        Ok(Arc::new(Self { id, kind, sent, problem, locale, cancel: Cancel::new()?, state }))
    }

    pub fn lane(&self) -> Lane {
        if self.kind == JobKind::Submit { Lane::Submissions } else { Lane::Quick }
    }

    pub fn update(&self, change: impl FnOnce(&mut JobState)) {
        self.state.send_modify(|state| {
            change(state);
            state.revision += 1;
        });
    }
}
