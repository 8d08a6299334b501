//! Multi-pass tests: the checker or interactor writes the next input, and the submission runs again.

use super::bench::{Attempt, Bench, Case, Data};
use crate::compile::Executable;
use crate::execute::Invocation;
use crate::message::msg;
use crate::{Result, Verdict};

const NEXT_INPUT: &str = "nextpass.in";

impl Bench<'_> {
    /// The limits hold for each pass, and the usage is the greatest of any.
    pub(super) fn attempt_passes<'a>(
        &'a self,
        executable: &'a Executable,
        case: Case,
        invocation: &Invocation,
    ) -> Result<Attempt<'a>> {
        let (mut attempt, mut passes) =
            (self.attempt_once(executable, case, invocation.again())?, 1);
        loop {
            let mut feedback = std::mem::take(&mut attempt.ruling.feedback);
            let Some(position) = feedback.iter().position(|(name, _)| name == NEXT_INPUT) else {
                return Ok(attempt);
            };
            if attempt.ruling.verdict != Verdict::Ac || passes == self.suite.rules.passes {
                let fault = msg!("pass-too-many", limit = self.suite.rules.passes);
                return Ok(self.failed(Verdict::Je, &fault));
            }
            let (_, input) = feedback.remove(position);
            let (before, said) = (attempt.usage(), std::mem::take(&mut attempt.transcript));
            drop(attempt);
            let case = Case { input: Data::Bytes(&input), feedback: &feedback, ..case };
            (attempt, passes) =
                (self.attempt_once(executable, case, invocation.again())?, passes + 1);
            if let Some(usage) = attempt.run.as_mut().map(|run| &mut run.outcome.usage) {
                (usage.cpu, usage.wall) = (usage.cpu.max(before.cpu), usage.wall.max(before.wall));
                usage.memory = usage.memory.max(before.memory);
            }
            if !said.is_empty() {
                attempt.transcript.splice(0..0, said.into_iter().chain(["---".to_owned()]));
            }
            if attempt.ruling.verdict.is_failure() {
                let reason = msg!("in-pass", pass = passes, reason = attempt.ruling.message);
                attempt.ruling.message = reason.text(self.judge.locale).trim_end().to_owned();
            }
        }
    }
}
