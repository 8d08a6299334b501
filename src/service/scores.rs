//! The student's score on a problem, as every list and page shows it.

use agon_judge::Problem;
use serde::Serialize;
use serde_json::Number;

use crate::documents::points::points;
use crate::record::standing::ProblemStanding;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// Null before the first submission.
    pub best_score: Option<Number>,
    /// Never for a problem that has only samples.
    pub solved: bool,
    /// Whether it has no test but its samples, so that no score means much.
    pub only_samples: bool,
    /// Whether it has only samples, and a submission passed them all.
    pub samples_passed: bool,
    /// Whether the score rests on tests that have changed since.
    pub outdated: bool,
}

impl Score {
    pub fn of(problem: &Problem, standing: &ProblemStanding) -> Self {
        Self::new(problem.has_only_samples(), standing)
    }

    pub fn new(only_samples: bool, standing: &ProblemStanding) -> Self {
        Self {
            best_score: standing.best_score.map(points),
            solved: standing.has_passed && !only_samples,
            only_samples,
            samples_passed: standing.has_passed && only_samples,
            outdated: standing.is_outdated,
        }
    }
}
