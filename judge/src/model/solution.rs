//! One of a problem's own solutions, and what it is declared to get.

use super::{Localized, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub name: String,
    pub language: Option<String>,
    /// The file in which a folder starts.
    pub main: Option<String>,
    /// What its failing tests may get. Empty when it must be accepted.
    pub failures: Vec<Verdict>,
    /// Some test gets one of these. Without them, some test gets one of `failures`.
    pub required: Option<Vec<Verdict>>,
    pub on: Vec<OnTests>,
    pub passes: Option<Vec<String>>,
    /// The least and the most.
    pub score: Option<(f64, f64)>,
    pub mistake: Option<Localized>,
}

/// What a solution must get on some of the tests.
#[derive(Clone, Debug)]
pub struct OnTests {
    pub tests: Vec<usize>,
    pub failures: Vec<Verdict>,
    pub required: Option<Vec<Verdict>>,
}

impl Solution {
    pub fn file(&self) -> String {
        format!("solutions/{}", self.name)
    }
}
