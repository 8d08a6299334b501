//! A problem's limits, and how a submission meets its input and output.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};
use serde::{Deserialize, Serialize};

use super::{AppliedLimits, Language, Request};

/// What a problem's statement promises and asks of a submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The CPU time for one test, before a language's allowance.
    pub time_limit: Duration,
    /// The memory for one test, before a language's allowance.
    pub memory_limit: ByteSize,
    /// The most that a submission may write on one test.
    pub output_limit: ByteSize,
    /// The file that a submission reads, if not standard input.
    pub input_file: Option<String>,
    /// The file that a submission writes, if not standard output.
    pub output_file: Option<String>,
    /// Whether standard streams are accepted beside the named files.
    pub standard_streams: bool,
    /// Whether students hand in outputs rather than a program.
    pub output_only: bool,
    /// Whether reports keep the hidden tests secret.
    pub exam: bool,
    /// Whether no language gets its allowance of time.
    pub(crate) exact_time_limit: bool,
}

impl Rules {
    /// The limits that hold for a submission in this language.
    pub fn applied_limits(&self, language: &Language) -> AppliedLimits {
        self.limits(Request::default(), Some(language)).1
    }

    pub(crate) fn limits(
        &self,
        mut request: Request,
        language: Option<&Language>,
    ) -> (Limits, AppliedLimits) {
        let Rules { time_limit, memory_limit, output_limit, exact_time_limit, .. } = *self;
        request.time_limit = request.time_limit.or(exact_time_limit.then_some(time_limit));
        request.limits(Limits::new(time_limit, memory_limit, output_limit), language)
    }
}
