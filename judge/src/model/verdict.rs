//! The verdicts.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    /// A checker gave part of the points.
    Partial,
    /// Judge error: never the student's fault.
    Je,
    Skipped,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "PARTIAL", "JE", "SKIPPED"][self as usize]
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Skipped)
    }
}
