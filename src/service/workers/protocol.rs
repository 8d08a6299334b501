//! What senders and workers say to each other, as JSON.
//!
//! A worker gets jobs only from an Agon of its own version. [`RollCall`] and [`Presence`] must stay
//! readable in every version, since by them one that differs is noticed.

use std::fmt::{self, Display};
use std::time::Duration;

use agon_judge::{Counterexample, Locale, TestResult};
use serde::{Deserialize, Serialize};

use super::machine::Machine;
use crate::service::context::Priority;
use crate::service::token::token;

pub const ROLL_CALLS: &str = "agon.roll-call";
pub const ROLL_CALL_PERIOD: Duration = Duration::from_millis(500);

/// The subject, within the work queue, of a worker's [`Assignment`]s.
pub fn jobs_of(worker: impl Display) -> String {
    format!("agon.jobs.{worker}")
}

/// The subject of the [`Note`]s to a sender.
pub fn notes_to(sender: &Id) -> String {
    format!("agon.notes.{sender}")
}

/// Of one process. It becomes part of a subject, so it has only letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub fn new() -> std::io::Result<Self> {
        token().map(Self)
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain && (1..=32).contains(&text.len()) { Ok(Self(text)) } else { Err("not an id") }
    }
}

impl Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// From a sender to all. Each worker answers with its [`Presence`].
#[derive(Serialize, Deserialize)]
pub struct RollCall {
    pub sender: Id,
    /// Of the attempts up to the `latest`, a worker cancels any that is not `wanted`.
    pub latest: u64,
    pub wanted: Vec<u64>,
    /// `None` from `doctor`, which sends no jobs.
    pub backlog: Option<Backlog>,
}

/// A sender's unfinished work.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Backlog {
    /// Those that have no verdict yet.
    pub submissions: usize,
    /// Submissions that are still to be judged again.
    pub rejudges: usize,
    /// For how long the oldest of the `submissions` has been waiting.
    pub longest_wait_ms: u64,
    /// The median, over the latest submissions, of the time until judging began.
    pub usual_wait_ms: Option<u64>,
}

/// One attempt at a job, in the work queue.
#[derive(Serialize, Deserialize)]
pub struct Assignment {
    pub sender: Id,
    /// No two of a sender's attempts share one, so a late or repeated report is told apart.
    pub attempt: u64,
    pub priority: Priority,
    pub locale: Locale,
    /// The bytes of a [`agon_judge::Job`].
    pub job: Payload,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payload {
    Text(String),
    /// The digest of a file in the object store.
    Stored(String),
}

/// From a worker to a sender.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Presence(Presence),
    Attempt(u64, News),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Presence {
    pub id: Id,
    pub machine: Machine,
    pub is_stopping: bool,
    /// How many jobs it has, of all senders.
    pub running: usize,
    /// This sender's attempts among those.
    pub attempts: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started,
    /// A request to store this file. The reply is empty once it is there, or else says why not.
    Needs {
        digest: String,
        /// NATS's name for a copy that is of no use.
        damaged: Option<String>,
    },
    Tested {
        done: usize,
        total: usize,
        result: Box<TestResult>,
    },
    Shrunk {
        tokens: usize,
        if_small: Option<Box<Counterexample>>,
    },
    /// The report.
    Finished(Payload),
    /// Why this worker could not judge it.
    Failed(String),
    /// It is stopping, and hands the job back.
    Stopping,
}
