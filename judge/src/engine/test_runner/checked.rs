//! `--debug`: each test is first run with checks. They can only fail it by finding a fault.
//! Every other verdict, and the time and memory, come from the ordinary build.

use super::{Attempt, Case, TestRunner};
use crate::engine::Permit;
use crate::engine::run::{Executable, Invocation, checks};
use crate::model::{Result, Verdict, msg};

impl TestRunner<'_> {
    pub fn attempt_with_checks<'a>(
        &'a self,
        permit: &'a Permit,
        (ordinary, checked): (&'a Executable, &'a Executable),
        case: Case,
        invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        let roomy =
            Invocation { limits: checks::with_room(invocation.limits), ..invocation.again() };
        let first = self.attempt_as_built(permit, checked, case, roomy)?;
        if let Some(run) = &first.run
            && run.was_stopped_by_checks()?
        {
            let ruling = self.failed(Verdict::Re, &msg!("checks-found-fault")).ruling;
            return Ok(Attempt { ruling, ..first });
        }
        let were_cut_short =
            matches!(first.ruling.verdict, Verdict::Tle | Verdict::Mle | Verdict::Re);
        drop(first);
        let mut attempt = self.attempt_as_built(permit, ordinary, case, invocation)?;
        if were_cut_short && !attempt.ruling.verdict.is_failure() {
            attempt.ruling.message = msg!("checks-cut-short").text(self.context.locale);
        }
        Ok(attempt)
    }
}
