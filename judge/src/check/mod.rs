//! Decides whether an output is right: by comparison with the answer, or by the problem's checker.

pub(crate) mod compare;
pub(crate) mod excerpt;
pub(crate) mod protocol;
mod tokens;

use crate::Verdict;

/// A verdict on one test, with the share of its worth that was earned and the reason.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub share: f64,
    pub message: String,
}

impl Ruling {
    pub fn accepted() -> Self {
        Self { verdict: Verdict::Ac, share: 1.0, message: String::new() }
    }

    pub fn failed(verdict: Verdict, message: String) -> Self {
        Self { verdict, share: 0.0, message }
    }
}
