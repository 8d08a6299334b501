//! Has the reference solution write the answers that are not stored.

use super::ProblemPrograms;
use crate::engine::run::{self, Invocation};
use crate::engine::test_runner::TestRunner;
use crate::engine::{capture, parallel};
use crate::model::{Blob, Error, Result, Rules, Suite, TaskType, Test, Tool, Verdict, msg};

/// The reference, unless there is no answer to write because the task is a conversation.
pub fn writer<'p>(programs: &'p ProblemPrograms) -> Result<Option<&'p Tool>> {
    if programs.problem.task.is_dialogue() { Ok(None) } else { programs.reference() }
}

/// Empty where nothing writes one. `announce` is called if the reference has to run.
pub fn of_reference(programs: &ProblemPrograms, test: &Test, announce: &dyn Fn()) -> Result<Blob> {
    let Some(reference) = writer(programs)? else {
        return Ok(programs.context.store().put_bytes(b"")?);
    };
    let Rules { input_file, output_file, standard_streams, .. } = &programs.problem.rules;
    let streams = (input_file, output_file, standard_streams);
    let inputs = (&test.input, &test.overrides.args, &test.files, streams);
    programs.cached(&programs.key("answer", reference, inputs), || {
        announce();
        run_reference(programs, reference, test)
    })
}

pub fn run_reference(programs: &ProblemPrograms, reference: &Tool, test: &Test) -> Result<Blob> {
    let ProblemPrograms { context, problem, .. } = *programs;
    let executable = programs.executable(reference)?;
    context.store().audit(&test.input)?;
    let permit = context.permit()?;
    let mut invocation = reference_invocation(programs)?;
    invocation.add_test(test, context.store())?;
    invocation.connect_input(&problem.rules, || context.store().open_file(&test.input))?;
    let mut finished = run::execute(&permit, &executable, invocation)?;
    if finished.exit_code() != Some(0) {
        return Err(reference_failed(reference, test, finished.account()?));
    }
    match finished.output(&problem.rules)? {
        Ok(output) => Ok(context.store().put(capture::from_start(&output))?),
        Err(missing) => Err(reference_failed(reference, test, missing.text(context.locale))),
    }
}

/// Where a checker reads what the interactor wrote, a missing answer is what it writes for the
/// reference.
pub fn with_interactor_outputs(programs: &ProblemPrograms, mut suite: Suite) -> Result<Suite> {
    let ProblemPrograms { context, problem, .. } = *programs;
    let TaskType::TestlibInteractor { interactor, checker: Some(_), full_points } =
        suite.task.clone()
    else {
        return Ok(suite);
    };
    let task = TaskType::TestlibInteractor { interactor, checker: None, full_points };
    let unchecked = Suite { task, ..suite.clone() };
    let Some(reference) = programs.reference()? else { return Ok(suite) };
    let interactor = suite.task.interactor().map(|tool| (&tool.program, &tool.args));
    let answers = parallel::map(context.jobs(), &suite.tests, |index, test| {
        if problem.tests[index].answer.is_some() {
            return Ok(test.answer.clone());
        }
        let bounds = &suite.groups[test.group].bounds;
        let inputs = (interactor, &test.input, &test.overrides, &test.files, bounds);
        let key = programs.key("interactor's output", reference, inputs);
        programs.cached(&key, || interactor_output(programs, &unchecked, reference, test))
    })?;
    suite.tests.iter_mut().zip(answers).for_each(|(test, answer)| test.answer = answer);
    Ok(suite)
}

fn interactor_output(
    programs: &ProblemPrograms,
    unchecked: &Suite,
    reference: &Tool,
    test: &Test,
) -> Result<Blob> {
    let context = programs.context;
    let runner = TestRunner::new(context, unchecked)?;
    let executable = programs.executable(reference)?;
    let limits = reference_invocation(programs)?.limits;
    let permit = context.permit()?;
    let attempt =
        runner.attempt(&permit, &executable, runner.case(test), Invocation::new(limits))?;
    if attempt.ruling.verdict != Verdict::Ac {
        return Err(reference_failed(reference, test, attempt.ruling.message));
    }
    let written = attempt.output.map_or_else(capture::memory_file, Ok)?;
    Ok(context.store().put(capture::from_start(&written))?)
}

/// The reference is run as a submission is, but for its limits.
fn reference_invocation(programs: &ProblemPrograms) -> Result<Invocation> {
    let rules = &programs.problem.rules;
    let mut invocation = Invocation::for_tool(programs.context.locale, &[], &[])?;
    invocation.env.clear();
    invocation.limits.cpu = invocation.limits.cpu.max(rules.time_limit * 5);
    invocation.limits.wall = invocation.limits.cpu * 2;
    invocation.limits.memory = invocation.limits.memory.max(rules.memory_limit);
    Ok(invocation)
}

fn reference_failed(reference: &Tool, test: &Test, account: String) -> Error {
    Error::judge(msg!("reference-failed", test = test.name, account))
        .in_file(reference.origin.as_ref())
}
