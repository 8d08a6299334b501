//! How far a job has come.

use std::sync::Arc;

use agon_judge::{Event, Practice, Report, TestResult};
use serde::{Serialize, Serializer};

use super::CANCELLED;
use crate::record::Ticket;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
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
#[serde(untagged)]
pub enum JobReport {
    Judged(Box<Report>),
    Ran(Box<Practice>),
}

#[derive(Default, Serialize)]
pub struct State {
    /// Rises with each change.
    pub revision: u64,
    pub stage: Stage,
    /// Tests generated, or tests run.
    pub done: usize,
    pub total: usize,
    /// The results so far, until there is a report.
    pub tests: Vec<TestResult>,
    /// Absent once the record has it whole.
    #[serde(serialize_with = "shared")]
    pub report: Option<Arc<JobReport>>,
    /// Its number in the history.
    pub submission: Option<u32>,
    /// Why it failed; or beside a report, what went wrong after the verdict.
    pub error: Option<String>,
}

impl State {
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

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Done | Stage::Cancelled | Stage::Failed)
    }

    pub fn observe(&mut self, event: &Event) {
        (self.stage, self.done, self.total) = match *event {
            Event::Preparing { done, total } if done < total => (Stage::Generating, done, total),
            Event::Preparing { .. } | Event::Compiling => (Stage::Compiling, 0, 0),
            Event::Tested { done, total, result } => {
                // Judging starts again after damage to the cache.
                self.tests.truncate(done - 1);
                self.tests.push(result.clone());
                (Stage::Running, done, total)
            }
            _ => return,
        };
    }
}

fn shared<S: Serializer>(
    report: &Option<Arc<JobReport>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    report.as_deref().serialize(serializer)
}
