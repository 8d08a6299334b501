//! One job, from when it is accepted until it is forgotten.

use std::sync::Arc;
use std::time::SystemTime;

use agon_judge::Cancel;
use tokio::sync::watch;

use super::order::JobKind;
use super::state::JobState;
use crate::record::class::accounts::Account;
use crate::record::database::{OWNER, UserId};

pub struct Job {
    pub id: String,
    pub kind: JobKind,
    pub sent: SystemTime,
    pub problem: String,
    pub locale: String,
    /// In a class, whose it is.
    pub member: Option<Arc<Account>>,
    /// The one for which it counts.
    pub contest: Option<String>,
    pub cancel: Cancel,
    pub state: watch::Sender<JobState>,
}

impl Job {
    pub fn user(&self) -> UserId {
        self.member.as_ref().map_or(OWNER, |member| member.id)
    }

    pub fn update(&self, change: impl FnOnce(&mut JobState)) {
        self.state.send_modify(|state| {
            change(state);
            state.revision += 1;
        });
    }
}
