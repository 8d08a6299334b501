//! A group of tests that is scored together.

use serde::{Deserialize, Serialize};

use super::{Bound, Formula, Localized, ValidatorArgs};

/// A group of tests that is scored together.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subtask {
    /// Its name in `problem.toml`.
    pub name: String,
    /// The points that it is worth.
    pub points: f64,
    /// What is special about its tests.
    pub about: Localized,
    /// The ranges of the variables in its tests.
    pub bounds: Vec<Bound>,
    /// The names of the earlier groups that it needs, directly or not.
    pub needs: Vec<String>,
    /// With a formula, it only says whether a rejected test ends the subtask.
    pub(crate) scoring: Scoring,
    pub(crate) formula: Option<Formula>,
    pub(crate) validator_args: ValidatorArgs,
    /// Positions among the problem's tests, rising.
    pub(crate) tests: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Scoring {
    #[default]
    Min,
    Sum,
}

impl Subtask {
    /// Its own tests, as positions in a report's.
    pub fn tests(&self) -> &[usize] {
        &self.tests
    }
}
