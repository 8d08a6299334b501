//! Has the reference solution write the answers that are not stored.

use super::{Suite, Test, Workshop};
use crate::evaluate::batch;
use crate::evaluate::bench::Bench;
use crate::execute::Invocation;
use crate::message::msg;
use crate::program::Tool;
use crate::store::Blob;
use crate::{Error, Result, Verdict, capture, parallel};

impl Workshop<'_> {
    pub fn answer(&self, reference: &Tool, test: &Test) -> Result<Blob> {
        let (Self { judge, problem, .. }, input) = (self, &test.input);
        let executable = self.executable(reference)?;
        judge.store.audit(input)?;
        let _permit = judge.gate.shared();
        let mut invocation = self.reference_invocation()?;
        test.connect(&mut invocation, &judge.store)?;
        batch::connect(&mut invocation, &problem.rules, || judge.store.open_file(input))?;
        let mut finished = judge.execute(&executable, invocation)?;
        let failed = |account| reference_failed(reference, test, account);
        if finished.exit_code() != Some(0) {
            return Err(failed(finished.account(judge)?));
        }
        let output = batch::output(&mut finished, &problem.rules)?
            .map_err(|missing| failed(missing.text(judge.locale)))?;
        Ok(judge.store.put(capture::from_start(&output))?)
    }

    /// Where a checker reads what the interactor wrote, a missing answer is what it writes for the
    /// reference.
    pub(super) fn with_records(&self, mut suite: Suite) -> Result<Suite> {
        let Self { judge, problem, .. } = *self;
        let Some(interactor) = suite.interactor.as_ref().filter(|_| suite.checker.is_some()) else {
            return Ok(suite);
        };
        let Some(reference) = self.reference()? else { return Ok(suite) };
        let unchecked = Suite { checker: None, ..suite.clone() };
        let record = |test: &Test| {
            let (bench, executable) = (Bench::new(judge, &unchecked)?, self.executable(reference)?);
            let _permit = judge.gate.shared();
            let limits = self.reference_invocation()?.limits;
            let attempt = bench.attempt(&executable, bench.case(test), limits)?;
            match attempt.output {
                _ if attempt.ruling.verdict != Verdict::Ac => {
                    Err(reference_failed(reference, test, attempt.ruling.message))
                }
                Some(written) => Ok(judge.store.put(capture::from_start(&written))?),
                None => Ok(judge.store.put_bytes(&[])?),
            }
        };
        let answers = parallel::map(judge.jobs, &suite.tests, |index, test| {
            let inputs = (
                &interactor.program,
                &interactor.args,
                &test.input,
                &test.overrides,
                &test.files,
                &suite.groups[test.group].bounds,
            );
            match problem.tests[index].answer {
                Some(_) => Ok(test.answer.clone()),
                None => self.cached(&self.key("record", reference, inputs), || record(test)),
            }
        })?;
        suite.tests.iter_mut().zip(answers).for_each(|(test, answer)| test.answer = answer);
        Ok(suite)
    }

    /// The reference is run as a submission is, but for its limits.
    fn reference_invocation(&self) -> Result<Invocation> {
        let rules = &self.problem.rules;
        let mut invocation = self.judge.tool_invocation(&[], &[])?;
        invocation.env.clear();
        invocation.limits.cpu = invocation.limits.cpu.max(rules.time_limit * 5);
        invocation.limits.wall = invocation.limits.cpu * 2;
        invocation.limits.memory = invocation.limits.memory.max(rules.memory_limit);
        Ok(invocation)
    }
}

fn reference_failed(reference: &Tool, test: &Test, account: String) -> Error {
    Error::judge(msg!("reference-failed", test = test.name, account = account))
        .in_file(reference.origin.as_ref())
}
