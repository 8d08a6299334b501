//! What `test --debug` adds to a diagnosis.

use super::explainer::Explainer;
use super::{crash, debugger};
use crate::engine::run::{Executable, Invocation, checks};
use crate::engine::test_runner::TestRunner;
use crate::model::{Diagnosis, Locale, Report, Result, Test, TestResult, Verdict, msg};

#[derive(Default)]
pub struct Findings {
    /// The line of the fault that the checks found, if they found one.
    pub fault: Vec<Diagnosis>,
    pub debugger: Option<Diagnosis>,
}

/// `test` failed with this verdict.
pub fn examine(
    explainer: &Explainer,
    checked: &Executable,
    test: &Test,
    verdict: Verdict,
) -> Result<Findings> {
    let fault = if verdict == Verdict::Re { fault(explainer, checked, test)? } else { Vec::new() };
    let debugger = debugger_note(explainer.runner.test_runner, checked, test, verdict)?;
    Ok(Findings { fault, debugger })
}

/// It runs the test again, since the report holds too little of a long trace.
fn fault(explainer: &Explainer, checked: &Executable, test: &Test) -> Result<Vec<Diagnosis>> {
    let Explainer { runner, source, .. } = *explainer;
    let invocation = Invocation::new(checks::with_room(runner.limits));
    let permit = runner.context.permit()?;
    let case = runner.test_runner.case(test);
    let attempt = runner.test_runner.attempt(&permit, checked, case, invocation)?;
    let Some(run) = &attempt.run else { return Ok(Vec::new()) };
    if !run.was_stopped_by_checks()? {
        return Ok(Vec::new());
    }
    let errors = checked.program.with_name(&run.errors()?, &source.name);
    Ok(crash::in_own_trace(source, &errors, runner.context.locale))
}

/// Nothing where the program needs more than its input, such as an interactor.
fn debugger_note(
    runner: &TestRunner,
    checked: &Executable,
    test: &Test,
    verdict: Verdict,
) -> Result<Option<Diagnosis>> {
    let TestRunner { context, suite, .. } = *runner;
    if suite.task.is_dialogue() || !suite.needs_only_input_of(test) {
        return Ok(None);
    }
    let name = suite.rules.input_file.as_deref().unwrap_or(debugger::INPUT);
    let input = context.store().open_file(&test.input)?;
    debugger::note(context, checked, (name, input), verdict == Verdict::Re)
}

/// Names the tests that passed, but whose run with checks did not end.
pub fn unchecked_tests(report: &Report, locale: Locale) -> Option<Diagnosis> {
    let cut_short = msg!("checks-cut-short").text(locale);
    let was_cut_short = |test: &&TestResult| test.message == cut_short;
    let names: Vec<_> = report.tests.iter().filter(was_cut_short).map(|test| &*test.name).collect();
    let note = || Diagnosis::new(&msg!("unchecked", tests = names.join(", ")), locale);
    (!names.is_empty()).then(note)
}
