//! A validator may miss one of the statement's promises. If another of the problem's accepted
//! solutions is wrong on a new input too, that input probably breaks one, and is not shown.

use std::time::Duration;

use super::stored_tests::smaller_tests;
use super::trial::{LARGEST, Trial, TrialRunner};
use crate::engine::run::{Executable, Invocation};
use crate::load::solutions;
use crate::model::{Result, Verdict};

pub fn unless_disputed(runner: &TrialRunner, failure: Option<Trial>) -> Result<Option<Trial>> {
    match failure {
        Some(trial) if !objects_to(runner, &trial)? => Ok(Some(trial)),
        _ => Ok(None),
    }
}

pub fn objects_to(runner: &TrialRunner, trial: &Trial) -> Result<bool> {
    let Some(other) = other_accepted(runner)? else { return Ok(false) };
    let limits = runner.short_limits(&other, Duration::ZERO);
    let verdict = |input: &str, answer: &str| {
        Result::Ok(runner.run(&other, input, answer, Invocation::new(limits))?.ruling.verdict)
    };
    if verdict(&trial.input, &trial.expected)? != Verdict::Wa {
        return Ok(false);
    }
    // One that does not work here at all has no say.
    let Some(&test) = smaller_tests(runner, LARGEST as u64).first() else { return Ok(false) };
    let store = runner.context.store();
    Ok(verdict(&store.read_text(&test.input)?, &store.read_text(&test.answer)?)? == Verdict::Ac)
}

/// The first that can be built, and in Python if there is one, since that needs no compiler.
fn other_accepted(runner: &TrialRunner) -> Result<Option<Executable>> {
    let problem = runner.programs.problem;
    let reference = problem.reference.as_ref().map(|call| &call.file);
    // A fault in `expected.toml` is for `verify` to report.
    let mut accepted = solutions::read(problem).unwrap_or_default();
    accepted.retain(|one| one.failures.is_empty() && one.on.is_empty() && one.score.is_none());
    accepted.retain(|one| Some(&one.file()) != reference);
    accepted.sort_by_key(|one| !one.name.ends_with(".py"));
    for solution in &accepted {
        if let Some(executable) = runner.build_solution(solution)? {
            return Ok(Some(executable));
        }
    }
    Ok(None)
}
