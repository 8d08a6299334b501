//! The problem's own tests that a diagnosis may run.

use super::trial::{LARGEST, TrialRunner};
use crate::model::Test;

/// The problem's tests with fewer bytes than this, the smallest first. None in an exam.
pub fn smaller_tests<'r>(runner: &TrialRunner<'r>, bytes: u64) -> Vec<&'r Test> {
    let suite = runner.test_runner.suite;
    let is_usable = |test: &&Test| {
        !test.is_own
            && test.input.size < bytes
            && test.input.size.max(test.answer.size) <= LARGEST as u64
            && suite.needs_only_input_of(test)
    };
    let may_use_tests = runner.may_use_tests && !runner.programs.problem.binary;
    let mut tests: Vec<_> =
        suite.tests.iter().filter(|_| may_use_tests).filter(is_usable).collect();
    tests.sort_by_key(|test| test.input.size);
    tests.dedup_by_key(|test| &test.input);
    tests
}
