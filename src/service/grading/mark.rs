//! What became of one attempt.

use agon_judge::{Counterexample, Diagnosis, Error, Report, Verdict};
use serde::{Deserialize, Serialize, Serializer};

use crate::documents::points::points;
use crate::messages::abridged;

/// In characters. A whole class's texts are kept in memory.
const LONGEST_TEXT: usize = 4000;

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
    /// The one that judged it, unless this machine did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worker: Option<String>,
    #[serde(flatten)]
    pub explanation: Box<Explanation>,
}

/// Why it lost points. It is empty unless the coach asked for it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Explanation {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub compile_log: String,
    /// The first test that failed, and how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnosis: Vec<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Counterexample>,
}

impl Explanation {
    pub fn of(report: &Report) -> Self {
        let mut counterexample = report.counterexample.clone();
        if let Some(Counterexample { input, expected, output, .. }) = &mut counterexample {
            [input, expected, output]
                .into_iter()
                .for_each(|text| *text = abridged(text, LONGEST_TEXT));
        }
        let failed = report
            .tests
            .iter()
            .find(|test| !matches!(test.verdict, Verdict::Ac | Verdict::Skipped));
        Self {
            compile_log: abridged(&report.compile_log, LONGEST_TEXT),
            failure: failed.map(|test| format!("{}: {}", test.name, test.message)),
            diagnosis: report.diagnosis.clone(),
            counterexample,
        }
    }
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
    pub fn of(report: Report, explanation: Explanation) -> Self {
        let subtasks = report.subtasks.into_iter().map(|subtask| SubtaskMark {
            name: subtask.name,
            score: subtask.score,
            max_score: subtask.max_score,
            verdict: subtask.verdict,
        });
        let Report { language, verdict, score, worker, .. } = report;
        Self {
            language,
            verdict,
            score,
            subtasks: subtasks.collect(),
            worker,
            explanation: Box::new(explanation),
        }
    }
}

pub fn as_points<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    points(*score).serialize(serializer)
}

/// Unrounded, so that a resumed run adds up to the same total.
fn as_plain<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if score.fract() == 0.0 { as_points(score, serializer) } else { score.serialize(serializer) }
}
