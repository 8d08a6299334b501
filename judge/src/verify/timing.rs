//! Holds the time limit well clear of both the right solutions and the slow ones.

use std::time::Duration;

use super::Verifier;
use crate::engine::evaluate;
use crate::model::problem::MANIFEST;
use crate::model::units::{format_duration, milliseconds};
use crate::model::{Report, Result, Solution, TestResult, Verdict, msg, score};

/// A right solution must be this many times under the limit, and a slow one this many times over.
pub const MARGIN: f64 = 1.5;

pub struct Measured<'a> {
    pub solution: &'a Solution,
    /// As it would be under the real limit.
    pub report: Report,
    limit_ms: f64,
    time_factor: f64,
    /// Its slowest test in a subtask that it is meant to pass.
    right_ms: f64,
    /// If it is declared slow and yet finished a subtask that it should fail: its time there.
    slow_ms: Option<f64>,
}

impl<'a> Measured<'a> {
    /// `report` is from a run with [`MARGIN`] times the limit.
    pub fn new(
        &Verifier { context, ref suite, .. }: &Verifier,
        solution: &'a Solution,
        mut report: Report,
        limit: Duration,
        time_factor: f64,
    ) -> Result<Self> {
        let limit_ms = milliseconds(limit);
        let is_slow = solution.failures.contains(&Verdict::Tle);
        let mut right_ms = 0.0;
        let mut slow_ms = None;
        let finished = report.subtasks.iter().filter(|subtask| subtask.verdict == Verdict::Ac);
        for subtask in finished {
            let slowest =
                subtask.tests.iter().map(|&test| report.tests[test].cpu_ms).fold(0.0, f64::max);
            match solution.passes.as_ref().map(|passes| passes.contains(&subtask.name)) {
                Some(true) => right_ms = slowest.max(right_ms),
                None if solution.failures.is_empty() => right_ms = slowest.max(right_ms),
                Some(false) if is_slow && slowest > limit_ms / MARGIN => {
                    slow_ms = Some(slowest.min(slow_ms.unwrap_or(f64::MAX)))
                }
                None if is_slow && report.verdict == Verdict::Ac && slowest > limit_ms / MARGIN => {
                    slow_ms = Some(slowest.max(slow_ms.unwrap_or(0.0)))
                }
                _ => {}
            }
        }
        let is_late = |test: &TestResult| test.cpu_ms > limit_ms && test.verdict != Verdict::Mle;
        for test in report.tests.iter_mut().filter(|test| is_late(test)) {
            test.verdict = Verdict::Tle;
            test.share = 0.0;
            test.message =
                msg!("ran-out-of-time", limit = format_duration(limit)).text(context.locale);
        }
        if report.verdict != Verdict::Ce {
            report.subtasks = evaluate::formula::subtasks(context, suite, &report.tests)?;
            report.verdict = score::first_failure(&report.tests, &report.subtasks);
            report.score = score::total(&report.subtasks);
        }
        Ok(Self { solution, report, limit_ms, time_factor, right_ms, slow_ms })
    }

    pub fn is_near_limit(&self) -> bool {
        self.is_barely_in_time() || self.slow_ms.is_some()
    }

    fn is_barely_in_time(&self) -> bool {
        self.right_ms * MARGIN > self.limit_ms
    }
}

impl Verifier<'_> {
    pub fn check_timing(&self, measured: &[Measured]) {
        let duration = |ms: f64| format_duration(Duration::from_secs_f64(ms / 1000.0));
        let slowest_right =
            measured.iter().map(|one| one.right_ms / one.time_factor).fold(0.0, f64::max);
        let fastest_slow =
            measured.iter().filter_map(|one| Some(one.slow_ms? / one.time_factor)).reduce(f64::min);
        let suggested = suggestion(slowest_right, fastest_slow).map_or("none".to_owned(), duration);
        for one in measured {
            let solution = &one.solution.name;
            let limit = duration(one.limit_ms);
            if one.is_barely_in_time() {
                let time = duration(one.right_ms);
                self.find(MANIFEST, &msg!("time-limit-tight", solution, time, limit, suggested));
            }
            if let Some(time) = one.slow_ms.map(duration) {
                self.find(MANIFEST, &msg!("time-limit-loose", solution, time, limit, suggested));
            }
        }
    }
}

/// A round limit, in milliseconds, with the margin on both sides, if there is room for one.
fn suggestion(slowest_right: f64, fastest_slow: Option<f64>) -> Option<f64> {
    let round = (1..7)
        .flat_map(|power| [1.0, 1.5, 2.0, 3.0, 5.0, 7.5].map(|lead| lead * 10f64.powi(power)));
    let mut fitting = round.filter(|limit| {
        *limit >= slowest_right * 2.0 && fastest_slow.is_none_or(|slow| limit * 2.0 <= slow)
    });
    if fastest_slow.is_some() { fitting.next_back() } else { fitting.next() }
}

#[cfg(test)]
mod tests {
    use super::suggestion;

    #[test]
    fn a_suggested_limit_clears_both_sides() {
        assert_eq!(suggestion(800.0, None), Some(2000.0));
        assert_eq!(suggestion(20.0, Some(1200.0)), Some(500.0));
        assert_eq!(suggestion(800.0, Some(1200.0)), None);
    }
}
