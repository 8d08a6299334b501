//! What became of one attempt.

use agon_judge::{Error, Report, Verdict};
use serde::{Deserialize, Serialize, Serializer};

use crate::documents::points::points;

pub enum Outcome {
    Judged(Mark),
    /// Judged by a run that was interrupted.
    Resumed(Mark),
    Empty,
    Unreadable(Error),
    /// For want of a compiler, or through a fault of the problem or the judge.
    NotJudged(Error),
    /// A judge error on a test, with its message.
    JudgeError(String),
}

/// What is kept of a report.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    language: String,
    pub verdict: Verdict,
    #[serde(serialize_with = "as_plain")]
    pub score: f64,
    pub subtasks: Vec<SubtaskMark>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SubtaskMark {
    pub name: String,
    #[serde(serialize_with = "as_plain")]
    pub score: f64,
    #[serde(serialize_with = "as_plain")]
    pub max_score: f64,
    pub verdict: Verdict,
}

impl Mark {
    pub fn of(report: Report) -> Self {
        let subtasks = report.subtasks.into_iter().map(|subtask| SubtaskMark {
            name: subtask.name,
            score: subtask.score,
            max_score: subtask.max_score,
            verdict: subtask.verdict,
        });
        let Report { language, verdict, score, .. } = report;
        Self { language, verdict, score, subtasks: subtasks.collect() }
    }
}

pub fn as_points<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    points(*score).serialize(serializer)
}

/// Unrounded, so that a resumed run adds up to the same total.
fn as_plain<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if score.fract() == 0.0 { as_points(score, serializer) } else { score.serialize(serializer) }
}
