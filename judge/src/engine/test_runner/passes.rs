//! Multi-pass tests: the checker or interactor writes the next input, and the submission runs again.

use super::{Attempt, Case, Data, TestRunner};
use crate::engine::Permit;
use crate::engine::run::{Executable, Invocation};
use crate::model::{Result, Verdict, msg};

const NEXT_INPUT: &str = "nextpass.in";

impl TestRunner<'_> {
    /// The limits hold for each pass, and the usage is the greatest of any.
    pub fn attempt_passes<'a>(
        &'a self,
        permit: &'a Permit,
        executable: &'a Executable,
        case: Case,
        invocation: &Invocation,
    ) -> Result<Attempt<'a>> {
        let mut attempt = self.attempt_once(permit, executable, case, invocation.again())?;
        let mut passes = 1;
        loop {
            let mut feedback = std::mem::take(&mut attempt.ruling.feedback);
            let Some(position) = feedback.iter().position(|(name, _)| name == NEXT_INPUT) else {
                return Ok(attempt);
            };
            if attempt.ruling.verdict != Verdict::Ac || passes == self.suite.task.max_passes() {
                let fault = msg!("pass-too-many", limit = self.suite.task.max_passes());
                return Ok(self.failed(Verdict::Je, &fault));
            }
            let (_, input) = feedback.remove(position);
            let before = attempt.usage();
            let said = std::mem::take(&mut attempt.transcript);
            drop(attempt);
            let case = Case { input: Data::Bytes(&input), feedback: &feedback, ..case };
            attempt = self.attempt_once(permit, executable, case, invocation.again())?;
            passes += 1;
            if let Some(usage) = attempt.run.as_mut().map(|run| &mut run.outcome.usage) {
                usage.cpu = usage.cpu.max(before.cpu);
                usage.wall = usage.wall.max(before.wall);
                usage.memory = usage.memory.max(before.memory);
            }
            if !said.is_empty() {
                attempt.transcript.splice(0..0, said.into_iter().chain(["---".to_owned()]));
            }
            if attempt.ruling.verdict.is_failure() {
                let reason = msg!("in-pass", pass = passes, reason = attempt.ruling.message);
                attempt.ruling.message = reason.text(self.context.locale).trim_end().to_owned();
            }
        }
    }
}
