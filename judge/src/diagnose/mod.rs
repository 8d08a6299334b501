//! Says why a submission failed: the smallest counterexample, the mistake by name, the line of a
//! crash. It works from a finished report, and never changes a verdict.

mod agreement;
mod checked;
pub mod compile_errors;
mod crash;
mod debugger;
mod explain;
mod form;
mod growth;
mod inputs;
mod mistakes;
mod own_case;
pub mod own_input;
mod place;
mod search;
mod shrink;
pub mod stress;
mod trace;
mod trial;

use std::time::{Duration, Instant};

use self::explain::{Explainer, Explanation};
use self::search::first_where;
use self::trial::{LARGEST, Trial, TrialRunner};
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::run::Invocation;
use crate::engine::test_runner::TestRunner;
use crate::engine::{Context, build, sources};
use crate::model::{Problem, Report, Request, Result, Submission, Test, Verdict, msg};

const TIME_FOR_SAVED: Duration = Duration::from_secs(1);

pub fn diagnose(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    request: Request,
    saved: &[String],
    report: &mut Report,
) -> Result<()> {
    let Some(source) = submission.source_file() else { return Ok(()) };
    let exam = request.exam || problem.rules.exam;
    let tries_saved =
        report.verdict == Verdict::Ac && request.samples_only && !saved.is_empty() && !exam;
    // A case of the student's own that breaks the rules can make a checker or an interactor fail.
    let first_failure = report.tests.iter().find(|test| test.verdict.is_failure());
    let is_judges_fault =
        report.verdict == Verdict::Je && !first_failure.is_some_and(|test| test.own);
    let unchecked = checked::unchecked_tests(report, context.locale);
    report.diagnosis.extend(unchecked.clone());
    if is_judges_fault || (report.failure.is_none() && !tries_saved) {
        return Ok(());
    }
    let programs = ProblemPrograms::new(context, problem);
    let suite = prepare::suite(&programs, request.samples_only, &|_| ())?;
    let test_runner = TestRunner::new(context, &suite)?;
    let program = sources::solution(context, problem, source)?;
    let Ok(mut student) = build::compile(context, &program)? else { return Ok(()) };
    let with_checks = student.checked.take();
    let (limits, _) = suite.rules.limits(request, Some(&source.language));
    let mut runner = TrialRunner::new(&programs, &test_runner, limits);
    // In an exam only a failed sample is explained, and only from the sample itself.
    if !exam {
        runner.add_reference_and_validator()?;
    }
    let explainer = Explainer { runner: &runner, student: &student, source };
    let has_failed = |test: &Test| report.failure.as_ref().is_some_and(|one| one.test == test.name);
    let failed = suite.tests.iter().position(has_failed);
    let findings = match with_checks.zip(failed) {
        Some((build, at)) => {
            checked::examine(&explainer, &build, &suite.tests[at], report.tests[at].verdict)?
        }
        None => checked::Findings::default(),
    };
    let explanation = match failed {
        Some(_) if !findings.fault.is_empty() => Explanation::new(findings.fault, None),
        Some(index) => explain_test(&explainer, report, index, saved)?,
        None => explain_saved(&explainer, saved)?,
    };
    report.counterexample = explanation.counterexample.map(Trial::into_counterexample);
    report.diagnosis = explanation.diagnosis;
    report.diagnosis.extend(findings.debugger.into_iter().chain(unchecked));
    Ok(())
}

/// Explains the failure on the test at this position.
fn explain_test(
    explainer: &Explainer,
    report: &Report,
    index: usize,
    saved: &[String],
) -> Result<Explanation> {
    let Explainer { runner, student, source } = *explainer;
    let TestRunner { context, suite, .. } = *runner.test_runner;
    let problem = runner.programs.problem;
    let test = &suite.tests[index];
    let is_large = test.input.size.max(test.answer.size) > LARGEST as u64;
    if is_large || problem.binary || !suite.needs_only_input_of(test) {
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
    explainer.explain(trial, saved, call)
}

/// Explains the first counterexample to an earlier attempt that this one still fails.
fn explain_saved(explainer: &Explainer, saved: &[String]) -> Result<Explanation> {
    let Explainer { runner, student, .. } = *explainer;
    let limits = runner.short_limits(student, Duration::ZERO);
    let is_failure =
        |trial: &Trial| !matches!(trial.ruling.verdict, Verdict::Ac | Verdict::Tle | Verdict::Je);
    let fails =
        |input: &&String| Ok(runner.trial_if_valid(student, input, limits)?.filter(is_failure));
    let saved = saved.iter().filter(|_| runner.can_validate());
    let Some(trial) = first_where(runner, saved, Instant::now() + TIME_FOR_SAVED, fails)? else {
        return Ok(Explanation::new(None, None));
    };
    let mut explanation = explainer.explain(trial, &[], None)?;
    explanation.diagnosis.insert(0, explainer.note(&msg!("saved-counterexample")));
    Ok(explanation)
}
