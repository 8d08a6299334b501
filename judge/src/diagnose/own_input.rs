//! Runs a program on the user's own input, and names the line on which it crashed.

use std::io::{Read, Write};
use std::time::Duration;

use agon_sandbox::Limits;

use super::crash::{self, Ended};
use super::{compile_cause, debugger};
use crate::engine::own_input::practice::{self, Practice};
use crate::engine::own_input::{self, OwnInput, RunReport};
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::run::{Executable, Invocation, checks};
use crate::engine::test_runner::{Case, Data, TestRunner};
use crate::engine::{Context, build, sources};
use crate::model::{
    Diagnosis, Fault, Problem, Program, Request, Result, Source, Submission, Verdict,
};

pub fn run(
    context: &Context,
    submission: &Submission,
    request: Request,
    input: OwnInput,
    outputs: [&mut (dyn Write + Send); 2],
) -> Result<RunReport> {
    let (mut report, ran) = own_input::run(context, submission, request, input, outputs)?;
    add_compile_cause(context, submission, &mut report);
    let Some((source, ran)) = submission.source_file().zip(ran) else { return Ok(report) };
    let run_checked = |checked: &Executable| {
        let limits = second_run_limits(ran.limits, &report);
        let permit = context.permit()?;
        ran.repeat(&permit, checked, limits)?.map_or(Ok(String::new()), |run| run.errors())
    };
    let program = &ran.executable.program;
    let errors = program.with_name(&ran.errors, &source.name);
    let found = explain(context, source, program, (&report, &errors), run_checked);
    report.diagnosis = unless_failed(found)?;
    if let Some((checked, input)) = ran.executable.checked.as_ref().zip(ran.input_again()?) {
        let runs = report.verdict == Some(Verdict::Re);
        let note = debugger::note(context, checked, (debugger::INPUT, input), runs);
        report.diagnosis.extend(unless_failed(note.map(Vec::from_iter))?);
    }
    Ok(report)
}

pub fn practise(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    raw_input: &[u8],
) -> Result<Practice> {
    let mut practice = practice::practise(context, problem, submission, raw_input)?;
    add_compile_cause(context, submission, &mut practice.report);
    let Practice { report, stderr, .. } = &practice;
    let Some(source) = submission.source_file() else { return Ok(practice) };
    if !matches!(report.verdict, Some(Verdict::Re | Verdict::Mle)) {
        return Ok(practice);
    }
    let (limits, _) = problem.rules.limits(Request::default(), Some(&source.language));
    let run_checked = |checked: &Executable| {
        errors_on(context, problem, checked, raw_input, second_run_limits(limits, report))
    };
    let program = sources::solution(context, problem, source)?;
    let found = explain(context, source, &program, (report, stderr), run_checked);
    practice.report.diagnosis = unless_failed(found)?;
    Ok(practice)
}

fn add_compile_cause(context: &Context, submission: &Submission, report: &mut RunReport) {
    if let Some(source) = submission.source_file().filter(|_| report.verdict == Some(Verdict::Ce)) {
        report.diagnosis.extend(compile_cause::read(source, &report.compile_log, context.locale));
    }
}

/// `run_checked` runs another build on the same input, and gives its standard error.
fn explain(
    context: &Context,
    source: &Source,
    program: &Program,
    (report, errors): (&RunReport, &str),
    run_checked: impl FnOnce(&Executable) -> Result<String>,
) -> Result<Vec<Diagnosis>> {
    let Some(verdict @ (Verdict::Re | Verdict::Mle)) = report.verdict else {
        return Ok(Vec::new());
    };
    let real = Ended { verdict, signal: report.signal, errors };
    if real.is_crash()
        && !crash::is_located(source, errors)
        && let Some(checked) = build::compile_for_debugging(context, program)?
    {
        let errors = program.with_name(&run_checked(&checked)?, &source.name);
        return Ok(crash::in_second_run(source, real, &errors, context.locale));
    }
    Ok(crash::in_own_trace(source, errors, context.locale))
}

/// Time enough to reach the crash again, and little more.
fn second_run_limits(real: Limits, report: &RunReport) -> Limits {
    let used = Duration::from_secs_f64(report.cpu_ms / 1000.0);
    let cpu = real.cpu.min(used * 4 + Duration::from_millis(500));
    checks::with_room(Limits::new(cpu, real.memory, real.output))
}

/// Runs it as on one of the problem's tests, so that it has its files and its interactor.
fn errors_on(
    context: &Context,
    problem: &Problem,
    executable: &Executable,
    raw_input: &[u8],
    limits: Limits,
) -> Result<String> {
    let mut input = Vec::new();
    problem.test_content(raw_input).read_to_end(&mut input)?;
    let suite = prepare::suite(&ProblemPrograms::new(context, problem), true, &|_| ())?;
    let runner = TestRunner::new(context, &suite)?;
    let case = Case {
        input: Data::Bytes(&input),
        answer: Data::Bytes(&[]),
        bounds: &problem.bounds,
        test: None,
        feedback: &[],
        answer_passes: false,
    };
    let permit = context.permit()?;
    let attempt = runner.attempt(&permit, executable, case, Invocation::new(limits))?;
    attempt.run.as_ref().map_or(Ok(String::new()), |run| run.errors())
}

/// The run's result stands even if its cause cannot be looked for.
fn unless_failed(found: Result<Vec<Diagnosis>>) -> Result<Vec<Diagnosis>> {
    match found {
        Err(error) if error.fault() != Fault::Cancelled => Ok(Vec::new()),
        found => found,
    }
}
