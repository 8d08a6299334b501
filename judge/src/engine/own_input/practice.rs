//! Runs a solution on the student's own input as its problem would: with the problem's limits,
//! grader and named files, but with nothing to check the output against.

use std::io::Read;

use serde::Serialize;

use super::RunReport;
use crate::engine::run::{self, Invocation};
use crate::engine::{Context, build, capture, sources};
use crate::model::{Error, Problem, Request, Result, Submission, Verdict, msg, text};

/// Of each end of the output.
const OUTPUT_KEPT: usize = 32 << 10;

/// A run on the student's own input, with what the program wrote.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Practice {
    /// How it ended.
    #[serde(flatten)]
    pub report: RunReport,
    /// Its output. The middle of a long one is left out.
    pub stdout: String,
    /// What it wrote to standard error.
    pub stderr: String,
}

pub fn practise(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    raw_input: &[u8],
) -> Result<Practice> {
    let source = submission.source_file().ok_or_else(|| Error::user(msg!("source-empty")))?;
    let rules = &problem.rules;
    let (limits, applied) = rules.limits(Request::default(), Some(&source.language));
    let program = || sources::solution(context, problem, source);
    let built = context.retry_if_cache_damaged(|| build::compile(context, &program()?))?;
    let mut report = RunReport::of_build(context, source, &program()?, &built, applied)?;
    let Ok(executable) = built else {
        return Ok(Practice { report, stdout: String::new(), stderr: String::new() });
    };
    let mut input = Vec::new();
    let mut invocation = Invocation::new(limits);
    if problem.binary {
        input.extend(raw_input);
    } else {
        text::normalized(raw_input).read_to_end(&mut input)?;
    }
    invocation.connect_input(rules, || Ok(capture::holding(&input)?))?;
    let permit = context.permit()?;
    let mut finished = run::execute(&permit, &executable, invocation)?;
    let output = finished.output(rules)?;
    let missing = output.as_ref().err().map(|missing| (Verdict::Wa, missing.clone()));
    let stdout = output.ok().map(|file| capture::ends(&file, OUTPUT_KEPT)).transpose()?;
    report.add_run(&finished, finished.failure()?.or(missing));
    let stderr = executable.program.with_name(&finished.errors()?, &source.name);
    Ok(Practice { report, stdout: stdout.unwrap_or_default(), stderr })
}
