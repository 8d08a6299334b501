//! How one submission is to be judged, and the limits that follow.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};
use serde::{Deserialize, Serialize};

use super::Language;
use super::units::milliseconds;

/// How to judge one submission. The default judges every subtask, with the problem's limits.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// Whether to run only the samples.
    pub samples_only: bool,
    /// Whether to run every test, even after one has failed.
    pub all: bool,
    /// Whether the result of each sample and own case keeps what the program wrote.
    #[serde(default)]
    pub keeps_outputs: bool,
    /// A time limit in place of the problem's. It gets no allowance for the language.
    pub time_limit: Option<Duration>,
    /// A memory limit in place of the problem's.
    pub memory_limit: Option<ByteSize>,
    /// Whether to reveal nothing of the hidden tests, even where the problem would.
    pub exam: bool,
    /// How many times the usual work the search for a small failing input may do, from 1 to 100.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
}

/// The limits that held, the language's allowance included.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AppliedLimits {
    /// The processor time for one test.
    pub time_ms: f64,
    /// What the problem's time limit was multiplied by.
    pub time_factor: f64,
    /// The memory for one test.
    pub memory_kib: u64,
    /// How much of that memory was added for the language.
    pub memory_extra_kib: u64,
}

impl Request {
    pub(crate) fn effort(&self) -> u32 {
        self.effort.unwrap_or(1).clamp(1, 100)
    }

    pub(crate) fn limits(
        &self,
        base: Limits,
        language: Option<&Language>,
    ) -> (Limits, AppliedLimits) {
        let allowance = language.filter(|_| self.time_limit.is_none());
        let time_factor = allowance.map_or(1.0, |language| language.time_factor);
        let time = self.time_limit.unwrap_or(base.cpu).mul_f64(time_factor);
        let limits = Limits::new(time, self.memory_limit.unwrap_or(base.memory), base.output);
        let extra = language.map(|language| language.memory_extra).unwrap_or_default();
        let applied = AppliedLimits {
            time_ms: milliseconds(time),
            time_factor,
            memory_kib: (limits.memory + extra).0 >> 10,
            memory_extra_kib: extra.0 >> 10,
        };
        (limits, applied)
    }
}
