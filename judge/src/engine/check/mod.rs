//! Decides whether an output is right: by comparison with the answer, or by the problem's checker.

pub mod compare;
pub mod excerpt;
mod icpc;
pub mod protocol;
mod tokens;

use crate::model::Verdict;

/// A verdict on one test, with the share of its worth that was earned and the reason.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub share: f64,
    pub message: String,
    /// What an ICPC checker that accepted gave the test. Only a formula uses it.
    pub award: Option<Award>,
    /// In a multi-pass test, the files that the checker left for the next pass.
    pub feedback: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Award {
    Points(f64),
    Share(f64),
}

impl Ruling {
    pub fn accepted() -> Self {
        Self { share: 1.0, ..Self::failed(Verdict::Ac, String::new()) }
    }

    pub fn unchecked() -> Self {
        Self { verdict: Verdict::Ran, ..Self::accepted() }
    }

    pub fn failed(verdict: Verdict, message: String) -> Self {
        Self { verdict, share: 0.0, message, award: None, feedback: Vec::new() }
    }
}
