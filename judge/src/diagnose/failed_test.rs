//! Takes the failure to explain from a report's test, or from a saved counterexample.

use std::time::Duration;

use super::budget::{self, Work};
use super::explainer::{Explainer, Explanation};
use super::search::target::Target;
use super::second_opinion;
use super::stored_tests::smaller_tests;
use super::trial::{LARGEST, Trial};
use super::{crash, failure, own_case, slow};
use crate::engine::run::Invocation;
use crate::engine::test_runner::TestRunner;
use crate::model::{Report, Result, Test, Verdict, msg};

const FOR_SMALLER_TESTS: Work = Work::from_millis(1000);
/// In bytes. A program that needs its whole time limit for so little has hung.
const QUICK_INPUT: usize = 16 << 10;

/// Explains the failure on the test at this position.
pub fn explain_test(
    explainer: &Explainer,
    report: &Report,
    index: usize,
    saved: &[String],
) -> Result<Explanation> {
    let mut explanation = explain_by_running(explainer, report, index, saved)?;
    if report.tests[index].verdict == Verdict::Mle && explanation.diagnosis.is_empty() {
        let test = &explainer.runner.test_runner.suite.tests[index];
        explanation.diagnosis.extend(slow::known_mistake_on(explainer, test)?);
    }
    Ok(explanation)
}

fn explain_by_running(
    explainer: &Explainer,
    report: &Report,
    index: usize,
    saved: &[String],
) -> Result<Explanation> {
    let Explainer { runner, student, source } = *explainer;
    let TestRunner { context, suite, .. } = *runner.test_runner;
    let problem = runner.programs.problem;
    let test = &suite.tests[index];
    if let Some(smaller) = smaller_failing_test(explainer, report, index)? {
        let mut explanation = failure::explain(explainer, smaller.clone(), saved, None)?;
        explanation.counterexample.get_or_insert(smaller);
        return Ok(explanation);
    }
    let is_large = test.input.size.max(test.answer.size) > LARGEST as u64;
    if is_large || problem.binary || !suite.needs_only_input_of(test) {
        if report.tests[index].verdict == Verdict::Tle {
            return slow::explain_in_place(explainer, test);
        }
        let errors = report.failure.as_ref().map_or("", |failure| &failure.stderr);
        return Ok(Explanation::new(crash::in_own_trace(source, errors, context.locale), None));
    }
    let input = context.store().read_text(&test.input)?;
    let expected = context.store().read_text(&test.answer)?;
    if test.is_own
        && let Some(fault) = own_case::fault(runner, test, &input, &expected)?
    {
        return Ok(Explanation::new([explainer.note(&fault)], None));
    }
    let verdict = report.tests[index].verdict;
    let trial = match verdict {
        Verdict::Je => return Ok(Explanation::new(None, None)),
        Verdict::Tle => Trial::unfinished(input, expected, &report.tests[index]),
        _ => runner.run(student, &input, &expected, Invocation::new(runner.limits))?,
    };
    if trial.ruling.verdict == Verdict::Ac || test.is_unchecked && trial.ruling.verdict != verdict {
        return Ok(Explanation::new([explainer.note(&msg!("unsteady", test = test.name))], None));
    }
    let call = if test.group > 0 { problem.tests[index].generator() } else { None };
    failure::explain(explainer, trial, saved, call)
}

/// Judging stops at the first failure, and a later test may be smaller.
fn smaller_failing_test(
    explainer: &Explainer,
    report: &Report,
    index: usize,
) -> Result<Option<Trial>> {
    let Explainer { runner, student: program, .. } = *explainer;
    let (failed, result) = (&runner.test_runner.suite.tests[index], &report.tests[index]);
    if failed.is_own || matches!(result.verdict, Verdict::Tle | Verdict::Je) {
        return Ok(None);
    }
    let has_passed = |test: &Test| {
        report.tests.iter().any(|known| known.name == test.name && known.verdict == Verdict::Ac)
    };
    let mut tests = smaller_tests(runner, failed.input.size);
    tests.retain(|test| !has_passed(test));
    let cpu = Duration::from_secs_f64(result.cpu_ms / 1000.0);
    let target = Target::new(runner, program, result.verdict, cpu);
    target.first_failing_test(tests, FOR_SMALLER_TESTS * runner.effort)
}

/// Explains the first counterexample to an earlier attempt that this one still fails.
pub fn explain_saved(explainer: &Explainer, saved: &[String]) -> Result<Explanation> {
    let Explainer { runner, student, .. } = *explainer;
    let short = runner.short_limits(student, Duration::ZERO);
    let limits = |input: &str| if input.len() <= QUICK_INPUT { short } else { runner.limits };
    let is_failure =
        |trial: &Trial| !matches!(trial.ruling.verdict, Verdict::Ac | Verdict::Tle | Verdict::Je);
    let fails = |input: &&String| {
        let trial = runner.trial_if_valid(student, input, limits(input))?;
        second_opinion::unless_disputed(runner, trial.filter(is_failure))
    };
    let saved = saved.iter().filter(|_| runner.can_validate());
    let Some(trial) = budget::first_found(runner.context.jobs(), saved, fails)? else {
        return Ok(Explanation::new(None, None));
    };
    let mut explanation = failure::explain(explainer, trial, &[], None)?;
    explanation.diagnosis.insert(0, explainer.note(&msg!("saved-counterexample")));
    Ok(explanation)
}
