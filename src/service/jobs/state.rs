//! How far a job has come.

use std::sync::Arc;

use agon_judge::{Event, Practice, Report, TestResult};
use serde::Serialize;

use crate::record::tickets::{CANCELLED, Ticket};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Queued,
    Compiling,
    Generating,
    Running,
    /// The report has its verdict, and not yet its diagnosis.
    Diagnosing,
    Done,
    Cancelled,
    Failed,
}

/// Not a `serde_json::Value`, which would take eight times the memory.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum JobReport {
    Judged(Box<Report>),
    Ran(Box<Practice>),
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JobState {
    /// Rises with each change.
    pub revision: u64,
    pub stage: Stage,
    /// Tests generated, or tests run.
    pub done: usize,
    pub total: usize,
    /// The results so far, until there is a report.
    pub tests: Vec<TestResult>,
    /// Absent once the record has it whole.
    pub report: Option<Arc<JobReport>>,
    /// Its number in the history.
    pub submission: Option<u32>,
    /// Why it failed; or beside a report, what went wrong after the verdict.
    pub error: Option<String>,
    /// Whether outputs were handed in, and not a source.
    #[serde(skip)]
    pub has_outputs: bool,
}

impl JobState {
    /// All but the report, which is in the record.
    pub fn of_ticket(ticket: &Ticket) -> Self {
        let (stage, error) = match ticket.ending.as_deref() {
            _ if ticket.submission.is_some() => (Stage::Done, None),
            None => (Stage::Queued, None),
            Some(CANCELLED) => (Stage::Cancelled, None),
            Some(error) => (Stage::Failed, Some(error.to_owned())),
        };
        Self { stage, error, submission: ticket.submission, ..Self::default() }
    }

    /// Without the first `skip` results.
    pub fn snapshot(&self, skip: usize) -> Self {
        Self {
            tests: self.tests.get(skip..).unwrap_or_default().to_vec(),
            report: self.report.clone(),
            error: self.error.clone(),
            ..*self
        }
    }

    /// About how many bytes its report takes.
    pub fn size(&self) -> usize {
        serde_json::to_vec(&self.report.as_deref()).map_or(0, |json| json.len())
    }

    /// Ends a job that has its report.
    pub fn conclude(&mut self) {
        self.stage = Stage::Done;
        if self.submission.is_some() && self.error.is_none() {
            self.report = None;
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Done | Stage::Cancelled | Stage::Failed)
    }

    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::Preparing { done, total } if done < total => {
                self.enter(Stage::Generating, done, total)
            }
            Event::Preparing { .. } | Event::Compiling => self.enter(Stage::Compiling, 0, 0),
            Event::Tested { done, total, result } => {
                // Judging starts again after damage to the cache.
                self.tests.truncate(done - 1);
                self.tests.push(result.clone());
                self.enter(Stage::Running, done, total);
            }
            _ => {}
        }
    }

    fn enter(&mut self, stage: Stage, done: usize, total: usize) {
        self.stage = stage;
        self.done = done;
        self.total = total;
    }
}
