//! Says why a submission failed: the smallest counterexample, the mistake by name, the line of a
//! crash. It works from a finished report, and never changes a verdict.

mod agreement;
mod arguments;
pub mod as_job;
mod budget;
mod cases;
mod causes;
mod checked;
mod choices;
pub mod compile_cause;
pub mod compile_errors;
mod crash;
mod debugger;
mod explainer;
mod failed_test;
mod failure;
mod form;
#[cfg(fuzzing)]
pub mod fuzzing;
mod generated;
mod inputs;
mod mistakes;
mod own_case;
pub mod own_input;
mod place;
mod search;
mod second_opinion;
mod shrink;
mod slow;
mod stored_tests;
pub mod stress;
mod structure;
mod trace;
mod trial;
mod variations;

use self::causes::{missing_file, recursion};
use self::explainer::{Explainer, Explanation};
use self::failed_test::{explain_saved, explain_test};
use self::trial::TrialRunner;
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::test_runner::TestRunner;
use crate::engine::{Context, build, sources};
use crate::model::{Observer, Problem, Report, Request, Result, Source, Suite, Test, Verdict};

/// What was judged, and how.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub request: Request,
    /// Counterexamples to earlier attempts.
    pub saved: &'a [String],
}

impl Subject<'_> {
    fn is_exam(self) -> bool {
        self.request.exam || self.problem.rules.exam
    }

    /// Where an accepted program may recurse too deeply for other judges.
    fn deep_test(self, report: &Report) -> Option<usize> {
        // What a program needs on a hidden test would tell an examinee about that test.
        let is_accepted =
            report.verdict == Verdict::Ac && !self.request.samples_only && !self.is_exam();
        is_accepted.then(|| recursion::test_that_may_go_deep(self.source, report)).flatten()
    }

    /// Whether there is anything to find by running programs.
    fn needs_runs(self, report: &Report) -> bool {
        let tries_saved = report.verdict == Verdict::Ac
            && self.request.samples_only
            && !self.saved.is_empty()
            && !self.is_exam();
        // A case of the student's own that breaks the rules can make a checker or an interactor fail.
        let first_failure = report.tests.iter().find(|test| test.verdict.is_failure());
        let is_judges_fault =
            report.verdict == Verdict::Je && !first_failure.is_some_and(|test| test.own);
        report.verdict != Verdict::Ce
            && !is_judges_fault
            && (report.failure.is_some() || tries_saved || self.deep_test(report).is_some())
    }

    /// It makes the tests, unless it is given them as `suite`.
    pub fn diagnose(
        self,
        context: &Context,
        suite: Option<&Suite>,
        report: &mut Report,
        observer: Observer,
    ) -> Result<()> {
        let Self { problem, source, request, saved } = self;
        if report.verdict == Verdict::Ce {
            report.diagnosis =
                Vec::from_iter(compile_cause::read(source, &report.compile_log, context.locale));
            return Ok(());
        }
        let unchecked = checked::unchecked_tests(report, context.locale);
        report.diagnosis.extend(unchecked.clone());
        if !self.needs_runs(report) {
            return Ok(());
        }
        let programs = ProblemPrograms::new(context, problem);
        let suite = match suite {
            Some(suite) => suite,
            None => &prepare::suite(&programs, request.samples_only, &|_| ())?,
        };
        let test_runner = TestRunner::new(context, suite)?;
        let program = sources::solution(context, problem, source)?;
        let Ok(mut student) = build::compile(context, &program)? else { return Ok(()) };
        let with_checks = student.checked.take();
        let (limits, _) = suite.rules.limits(request, Some(&source.language));
        let mut runner = TrialRunner::new(&programs, &test_runner, limits);
        runner.effort = request.effort();
        runner.observer = observer;
        if let Some(at) = self.deep_test(report) {
            let explainer = Explainer { runner: &runner, student: &student, source };
            report.diagnosis.extend(recursion::on_other_judges(&explainer, at)?);
            return Ok(());
        }
        // In an exam only a failed sample is explained, and only from the sample itself.
        if !self.is_exam() {
            runner.add_reference_and_validator()?;
        }
        let explainer = Explainer { runner: &runner, student: &student, source };
        let has_failed =
            |test: &Test| report.failure.as_ref().is_some_and(|one| one.test == test.name);
        let failed = suite.tests.iter().position(has_failed);
        let findings = match with_checks.zip(failed) {
            Some((build, at)) => {
                checked::examine(&explainer, &build, &suite.tests[at], report.tests[at].verdict)?
            }
            None => checked::Findings::default(),
        };
        let explanation = match failed {
            Some(_) if !findings.fault.is_empty() => Explanation::new(findings.fault, None),
            Some(index) => explain_failure(&explainer, report, index, saved)?,
            None => explain_saved(&explainer, saved)?,
        };
        (report.diagnosis, report.counterexample) = explanation.into_parts(problem);
        report.diagnosis.truncate(causes::MOST_NOTES);
        report.diagnosis.extend(findings.debugger.into_iter().chain(unchecked));
        Ok(())
    }
}

/// Explains the failure on the test at this position.
fn explain_failure(
    explainer: &Explainer,
    report: &Report,
    index: usize,
    saved: &[String],
) -> Result<Explanation> {
    let test = &explainer.runner.test_runner.suite.tests[index];
    let errors = report.failure.as_ref().map_or("", |failure| &failure.stderr);
    // A program that never gets its input fails on any, with any verdict, so none is worth showing.
    if !explainer.runner.programs.problem.binary
        && !crash::is_located(explainer.source, errors)
        && let Some(note) = missing_file::find(explainer, test)?
    {
        return Ok(Explanation::new([note], None));
    }
    let mut explanation = explain_test(explainer, report, index, saved)?;
    if explanation.diagnosis.first().is_some_and(|note| note.kind == "unsteady")
        && let Some(cause) = causes::of_unsteady(explainer, test)?
    {
        explanation.diagnosis.insert(0, cause);
    }
    Ok(explanation)
}
