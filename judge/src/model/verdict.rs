//! The verdicts.

use serde::{Deserialize, Serialize};

/// How a submission did on a test, a subtask or a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Verdict {
    /// Accepted.
    Ac,
    /// Wrong answer.
    Wa,
    /// Time limit exceeded.
    Tle,
    /// Memory limit exceeded.
    Mle,
    /// Output limit exceeded.
    Ole,
    /// Runtime error: it crashed, or exited with a code other than 0.
    Re,
    /// Compile error.
    Ce,
    /// A checker gave part of the points.
    Partial,
    /// Judge error: never the student's fault.
    Je,
    /// The test was not run.
    Skipped,
    /// The program ended well on an input that has no answer, so its output was not checked.
    Ran,
}

impl Verdict {
    /// Its short name, such as `AC`.
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "PARTIAL", "JE", "SKIPPED", "RAN"]
            [self as usize]
    }

    /// Whether something went wrong: it was not accepted, skipped or only run.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Skipped | Self::Ran)
    }
}
