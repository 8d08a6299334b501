//! How one submission is to be judged, and the limits that follow.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};
use serde::{Deserialize, Serialize};

use super::language::Language;
use super::units::milliseconds;

/// How to judge.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    pub samples_only: bool,
    /// Run on past failures.
    pub all: bool,
    /// Replaces the problem's limit and the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<ByteSize>,
    /// Reveal nothing of the hidden tests, even where the problem would.
    pub exam: bool,
}

/// The limits that held, the language's allowance included.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AppliedLimits {
    pub time_ms: f64,
    pub time_factor: f64,
    pub memory_kib: u64,
    pub memory_extra_kib: u64,
}

impl Request {
    pub(crate) fn limits(
        &self,
        base: Limits,
        language: Option<&Language>,
    ) -> (Limits, AppliedLimits) {
        let time_factor = language
            .filter(|_| self.time_limit.is_none())
            .map_or(1.0, |language| language.time_factor);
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
