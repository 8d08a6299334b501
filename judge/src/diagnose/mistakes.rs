//! Names a mistake when the student's program behaves as one of the coach's known-wrong solutions.
//!
//! A wrong accusation is worse than none. So the two must agree on every input tried, be wrong
//! together in several different ways, and no other known mistake may fit as well.

use std::collections::HashSet;

use super::agreement::agrees;
use super::inputs::Inputs;
use super::structure::text::Text;
use super::trial::{Trial, TrialRunner};
use crate::engine::parallel;
use crate::engine::run::Executable;
use crate::load::solutions;
use crate::model::{Message, Result, Verdict, msg};

const ROUNDS: u64 = 8;
const TESTS: usize = 4;
const LARGEST_TEST: u64 = 64 << 10;
/// Inputs on which both must be wrong.
const EVIDENCE: usize = 2;

/// The coach's explanation. `failures` are inputs on which the student's program is wrong.
pub fn known(
    runner: &TrialRunner,
    student: &Executable,
    failures: &[&Trial],
) -> Result<Option<String>> {
    let TrialRunner { context, programs, .. } = *runner;
    let mut solutions = solutions::read(programs.problem)?;
    solutions.retain(|solution| {
        solution.mistake.is_some() && solution.failures.contains(&failures[0].ruling.verdict)
    });
    let suspects = parallel::map(context.jobs(), &solutions, |_, solution| {
        let Some(wrong) = runner.build_solution(solution)? else { return Ok(None) };
        Ok(agrees(runner, &wrong, failures[0])?.then_some((solution, wrong)))
    })?;
    let suspects: Vec<_> = suspects.into_iter().flatten().collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let mut trials = probe(runner, student)?;
    trials.extend(failures.iter().copied().cloned());
    let wrong_trials = trials.iter().filter(|trial| trial.ruling.verdict == Verdict::Wa);
    let wrong_on: HashSet<_> = wrong_trials.map(|trial| &trial.input).collect();
    // A program that prints one thing whatever it reads matches many mistakes by chance.
    let said: HashSet<_> = trials.iter().flat_map(|trial| trial.output.lines().take(100)).collect();
    if wrong_on.len() < EVIDENCE || said.len() < 2 {
        return Ok(None);
    }
    let mut explanations = HashSet::new();
    for (solution, wrong) in suspects {
        let agrees_on = |_, trial| agrees(runner, &wrong, trial);
        if !parallel::map(context.jobs(), &trials, agrees_on)?.contains(&false) {
            explanations.extend(solution.mistake.iter().map(|text| text.get(context.locale)));
        }
    }
    let is_only_one = explanations.len() == 1;
    Ok(explanations.into_iter().next().filter(|_| is_only_one).map(str::to_owned))
}

/// The student's program on the smaller tests and on fresh inputs, wherever it gives an output.
fn probe(runner: &TrialRunner, student: &Executable) -> Result<Vec<Trial>> {
    let inputs = Inputs::new(runner);
    let mut tests: Vec<_> = runner.test_runner.suite.tests.iter().collect();
    tests.retain(|test| test.input.size <= LARGEST_TEST);
    tests.sort_by_key(|test| (test.group > 0, std::cmp::Reverse(test.input.size)));
    let rounds: Vec<_> = (0..ROUNDS + tests.len().min(TESTS) as u64).collect();
    let trials = parallel::map(runner.context.jobs(), &rounds, |index, &round| {
        let input = match index.checked_sub(ROUNDS as usize) {
            Some(test) => Some(runner.context.store().read_text(&tests[test].input)?),
            // An odd step visits both kinds of round, and several reaches.
            None => inputs.round(2, round * 7)?,
        };
        let Some(input) = input else { return Ok(None) };
        runner.trial_if_valid(student, &input, runner.short_limits(student, Default::default()))
    })?;
    let has_output = |trial: &Trial| matches!(trial.ruling.verdict, Verdict::Ac | Verdict::Wa);
    Ok(trials.into_iter().flatten().filter(has_output).collect())
}

/// Says so when the failure begins exactly where a machine type ends: the counterexample holds a
/// number just past the edge, and passes with that number just inside it.
pub fn overflow(
    runner: &TrialRunner,
    student: &Executable,
    counterexample: &Trial,
) -> Result<Option<Message>> {
    if !runner.can_validate() {
        return Ok(None);
    }
    let text = Text::parse(&counterexample.input);
    let lines = 0..counterexample.input.lines().count();
    let numbers: Vec<_> =
        text.spots(lines).filter_map(|spot| Some((spot, text.int(spot)?))).collect();
    let largest = numbers.iter().map(|(_, value)| *value).max().unwrap_or(0);
    let edges = [
        (1 << 31, "32"),
        (1 << 32, "32"),
        ((1 << 53) + 1, "double"),
        (1 << 63, "64"),
        (1 << 64, "64"),
    ];
    let Some((edge, kind)) =
        edges.into_iter().rfind(|(edge, _)| (*edge..*edge * 2).contains(&largest))
    else {
        return Ok(None);
    };
    // Python's integers have no edge, so there the cause is something else.
    if kind != "double" && student.program.language.owns("a.py") {
        return Ok(None);
    }
    // Two values, since one could be right by luck.
    for inside in [edge - 1, edge / 8 * 7 - 2] {
        let mut lowered = Text::parse(&counterexample.input);
        for (spot, _) in numbers.iter().filter(|(_, value)| *value >= edge) {
            lowered.set(*spot, inside);
        }
        let limits = runner.short_limits(student, counterexample.cpu * 2);
        let trial = runner.trial_if_valid(student, &lowered.render(), limits)?;
        if !trial.is_some_and(|trial| trial.ruling.verdict == Verdict::Ac) {
            return Ok(None);
        }
    }
    Ok(Some(msg!("overflow", number = largest, kind)))
}
