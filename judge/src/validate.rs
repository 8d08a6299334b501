//! Runs a problem's validators on one input. The caller holds a permit.

use std::fs::File;

use serde::{Deserialize, Serialize};

use crate::compile::Executable;
use crate::prepare::{Test, Workshop};
use crate::problem::overrides::ValidatorArgs;
use crate::problem::{Bound, bounds};
use crate::program::Tool;
use crate::store::Key;
use crate::{Result, capture, text};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Validity {
    /// With the range of the values that it saw, for each bound that it reports.
    Valid(Vec<Bound>),
    Invalid(String),
}

pub struct Validator<'a> {
    workshop: &'a Workshop<'a>,
    /// At least one. An input must satisfy them all.
    pub tools: Vec<Tool>,
}

impl<'a> Validator<'a> {
    pub fn of(workshop: &'a Workshop<'a>) -> Result<Option<Self>> {
        let calls = workshop.problem.validator.iter().chain(&workshop.problem.more_validators);
        let tools: Vec<_> = calls.map(|call| workshop.tool(call)).collect::<Result<_>>()?;
        Ok((!tools.is_empty()).then_some(Self { workshop, tools }))
    }

    /// Must be called before a permit is taken, since compiling takes one.
    pub fn executables(&self) -> Result<Vec<Executable>> {
        self.tools.iter().map(|tool| self.workshop.executable(tool)).collect()
    }

    /// Names what they give for `inputs`.
    pub fn key(&self, kind: &str, inputs: impl Serialize) -> Key {
        let others: Vec<_> =
            self.tools[1..].iter().map(|tool| (&tool.program, &tool.args)).collect();
        self.workshop.key(kind, &self.tools[0], (others, inputs))
    }

    pub fn check(
        &self,
        executables: &[Executable],
        open_input: &dyn Fn() -> Result<File>,
        bounds: &[Bound],
        args: &ValidatorArgs,
    ) -> Result<Validity> {
        self.check_test(executables, open_input, bounds, args, None)
    }

    /// With the arguments and files that `test` gives a submission.
    pub fn check_test(
        &self,
        executables: &[Executable],
        open_input: &dyn Fn() -> Result<File>,
        bounds: &[Bound],
        args: &ValidatorArgs,
        test: Option<&Test>,
    ) -> Result<Validity> {
        let (judge, mut seen) = (self.workshop.judge, Vec::new());
        let args = test.and_then(|test| test.overrides.validator_args.as_ref()).unwrap_or(args);
        for (tool, executable) in self.tools.iter().zip(executables) {
            let mut invocation =
                judge.tool_invocation(args.of(&tool.origin, &tool.args), bounds)?;
            invocation.stdin = Some(open_input()?);
            test.map(|test| test.connect(&mut invocation, &judge.store)).transpose()?;
            let finished = judge.execute(executable, invocation)?;
            let said = finished.errors()?;
            match finished.exit_code() {
                Some(0 | 42) => {
                    seen.extend(bounds::decode(&capture::head(&finished.stdout, 64 << 10)?))
                }
                Some(_) if !said.trim().is_empty() => {
                    return Ok(Validity::Invalid(text::shortened(said.trim(), 600)));
                }
                _ => return Ok(Validity::Invalid(finished.account(judge)?)),
            }
        }
        Ok(Validity::Valid(seen))
    }
}
