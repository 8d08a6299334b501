//! Runs a solution on the student's own input as its problem would: with the problem's limits,
//! grader and named files, but with nothing to check the output against.

use std::io::Read;

use serde::Serialize;

use crate::evaluate::batch;
use crate::execute::Invocation;
use crate::message::msg;
use crate::submission::Content;
use crate::{
    Error, Judge, Problem, Request, Result, RunReport, Submission, Verdict, capture, text,
};

/// Of each end of the output.
const OUTPUT_KEPT: usize = 32 << 10;

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Practice {
    #[serde(flatten)]
    pub report: RunReport,
    /// The middle of a long one is left out.
    pub stdout: String,
    pub stderr: String,
}

impl Judge {
    pub fn practise(
        &self,
        problem: &Problem,
        submission: &Submission,
        raw_input: &[u8],
    ) -> Result<Practice> {
        let Content::Source { language, text, name } = &submission.0 else {
            return Err(Error::user(msg!("source-empty")));
        };
        let rules = &problem.rules;
        let (limits, applied) = rules.limits(Request::default(), Some(language));
        let program = self.solution(problem, language, name, text)?;
        let built =
            self.mending(|| self.compile(&self.solution(problem, language, name, text)?))?;
        let report = self.unrun(&program, name, &built, applied)?;
        let Ok(executable) = built else {
            return Ok(Practice { report, stdout: String::new(), stderr: String::new() });
        };
        let (mut input, mut invocation) = (Vec::new(), Invocation::new(limits));
        if problem.binary {
            input.extend(raw_input);
        } else {
            text::normalized(raw_input).read_to_end(&mut input)?;
        }
        batch::connect(&mut invocation, rules, || Ok(capture::holding(&input)?))?;
        let _permit = self.gate.shared();
        let mut finished = self.execute(&executable, invocation)?;
        let output = batch::output(&mut finished, rules)?;
        let missing = output.as_ref().err().map(|missing| (Verdict::Wa, missing.clone()));
        let stdout = output.ok().map(|file| capture::ends(&file, OUTPUT_KEPT)).transpose()?;
        Ok(Practice {
            report: self.ran(report, &finished, finished.failure()?.or(missing)),
            stdout: stdout.unwrap_or_default(),
            stderr: program.with_name(&finished.errors()?, name),
        })
    }
}
