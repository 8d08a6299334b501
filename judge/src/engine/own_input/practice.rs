//! Runs a solution on the student's own input as its problem would: with the problem's limits,
//! grader and named files, but with nothing to check the output against, unless the problem's own
//! program takes part in the run.

mod dialogue;
mod validity;

use std::io::Read;

use agon_sandbox::Limits;
use serde::Serialize;

use super::RunReport;
use crate::engine::prepare::ProblemPrograms;
use crate::engine::run::{self, Executable, Invocation};
use crate::engine::{Context, Permit, build, capture, sources};
use crate::model::{Error, Problem, Request, Result, Submission, Verdict, msg};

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
    /// In an interactive task, the last lines of the conversation.
    pub transcript: Vec<String>,
    /// Why the input may be to blame for a failure, or why the run was not ruled on.
    pub input_warning: Option<String>,
}

impl Practice {
    /// Of a program that wrote nothing.
    fn silent(report: RunReport) -> Self {
        let [stdout, stderr] = Default::default();
        Self { report, stdout, stderr, transcript: Vec::new(), input_warning: None }
    }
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
    let report = RunReport::of_build(context, source, &program()?, &built, applied)?;
    let mut practice = Practice::silent(report);
    let Ok(executable) = built else { return Ok(practice) };
    let mut input = Vec::new();
    problem.test_content(raw_input).read_to_end(&mut input)?;
    let programs = &ProblemPrograms::new(context, problem);
    if problem.task.is_dialogue() {
        dialogue::run(programs, &executable, limits, &input, &mut practice)?;
    } else {
        run_unchecked(programs, &executable, limits, &input, &mut practice)?;
        if practice.report.verdict.is_some() {
            practice.input_warning = validity::warning(programs, &input);
        }
    }
    practice.stderr = executable.program.with_name(&practice.stderr, &source.name);
    Ok(practice)
}

fn run_unchecked(
    programs: &ProblemPrograms,
    executable: &Executable,
    limits: Limits,
    input: &[u8],
    practice: &mut Practice,
) -> Result<()> {
    let rules = &programs.problem.rules;
    confirming_slowness(programs.context, |permit| {
        let mut invocation = Invocation::new(limits);
        invocation.connect_input(rules, || Ok(capture::holding(input)?))?;
        let mut finished = run::execute(permit, executable, invocation)?;
        let output = finished.output(rules)?;
        let missing = output.as_ref().err().map(|missing| (Verdict::Wa, missing.clone()));
        let stdout = output.ok().map(|file| capture::ends(&file, OUTPUT_KEPT)).transpose()?;
        practice.report.add_run(&finished, finished.failure()?.or(missing));
        practice.stdout = stdout.unwrap_or_default();
        practice.stderr = finished.errors()?;
        Ok(practice.report.verdict == Some(Verdict::Tle))
    })
}

/// `run` says whether it was too slow. If other programs ran beside it, it is then run again alone.
fn confirming_slowness(
    context: &Context,
    mut run: impl FnMut(&Permit) -> Result<bool>,
) -> Result<()> {
    let permit = context.permit()?;
    if run(&permit)? && permit.had_company() {
        drop(permit);
        run(&context.permit_alone()?)?;
    }
    Ok(())
}
