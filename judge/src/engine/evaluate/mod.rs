//! The one way from a job to a report: compile, run, check, score. It reads only the job and the store.

pub mod fetch;
pub mod formula;
mod suite_run;

use self::suite_run::SuiteRun;
use super::build::{self, Built};
use super::test_runner::TestRunner;
use super::{Context, health};
use crate::model::{JobData, Observer, Program, Report, Result, TestResult, Verdict, score};

pub fn evaluate(context: &Context, job: &JobData, observer: Observer) -> Result<Report> {
    let built = job.program().map(|program| build::compile(context, program)).transpose()?;
    evaluate_built(context, job, built, observer)
}

/// `built` is the job's program, if it has one.
pub fn evaluate_built(
    context: &Context,
    job: &JobData,
    built: Option<Built>,
    observer: Observer,
) -> Result<Report> {
    let JobData { suite, request, .. } = job;
    let language = job.program().map(|program| &*program.language);
    let (limits, applied) = suite.rules.limits(*request, language);
    let exam = request.exam || suite.rules.exam;
    let built = built.transpose();
    let (tests, failure) = match &built {
        Err(_) => (suite.tests.iter().map(TestResult::skipped).collect(), None),
        Ok(executable) => {
            let runner = TestRunner::new(context, suite)?;
            let observer: Observer = if exam { &|_| () } else { observer };
            SuiteRun::new(&runner, job, executable.as_ref(), limits).run(observer)?
        }
    };
    if let Some(program) = job.program().filter(|_| never_ran_well(&tests)) {
        health::require_working_runtime(context, &program.language)?;
    }
    let subtasks = formula::subtasks(context, suite, &tests)?;
    let mut report = Report {
        problem: suite.problem.clone(),
        language: language.map_or("outputs", |language| &language.id).to_owned(),
        sandbox: context.confinement()?.level,
        worker: None,
        verdict: if built.is_ok() { score::first_failure(&tests, &subtasks) } else { Verdict::Ce },
        score: score::total(&subtasks),
        max_score: score::rounded(subtasks.iter().map(|subtask| subtask.max_score).sum()),
        only_samples: !request.samples_only && suite.tests.iter().all(|test| test.group == 0),
        flags: job.program().and_then(Program::own_flags),
        compile_log: match built {
            Ok(executable) => executable.map(|one| one.build.log.clone()).unwrap_or_default(),
            Err(log) => log,
        },
        limits: applied,
        subtasks,
        tests,
        failure,
        diagnosis: Vec::new(),
        counterexample: None,
    };
    if let Some((program, name)) = job.program().zip(job.source_name.as_ref()) {
        report.compile_log = program.with_name(&report.compile_log, name);
        if let Some(failure) = &mut report.failure {
            failure.stderr = program.with_name(&failure.stderr, name);
        }
        for written in report.tests.iter_mut().flat_map(|test| &mut test.written) {
            written.stderr = program.with_name(&written.stderr, name);
        }
    }
    if exam {
        report.conceal_hidden_tests();
    }
    Ok(report)
}

/// Whether every test that was run crashed, as all would with a runtime that cannot start.
fn never_ran_well(tests: &[TestResult]) -> bool {
    let crashed = |test: &TestResult| matches!(test.verdict, Verdict::Re | Verdict::Mle);
    tests.iter().any(crashed)
        && tests.iter().all(|test| crashed(test) || test.verdict == Verdict::Skipped)
}
