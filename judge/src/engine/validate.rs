//! Runs a problem's validators on one input.

use serde::{Deserialize, Serialize};

use super::capture;
use super::prepare::ProblemPrograms;
use super::run::{self, Executable, Invocation};
use super::store::Key;
use super::test_runner::Data;
use crate::model::{Bound, Result, Test, Tool, ValidatorArgs, bounds, text};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Validity {
    /// With the range of the values that it saw, for each bound that it reports.
    Valid(Vec<Bound>),
    Invalid(String),
}

pub struct Validator<'a> {
    programs: &'a ProblemPrograms<'a>,
    /// At least one. An input must satisfy them all.
    pub tools: Vec<Tool>,
}

impl<'a> Validator<'a> {
    pub fn of(programs: &'a ProblemPrograms<'a>) -> Result<Option<Self>> {
        let calls = programs.problem.validators.iter();
        let tools: Vec<_> = calls.map(|call| programs.tool(call)).collect::<Result<_>>()?;
        Ok((!tools.is_empty()).then_some(Self { programs, tools }))
    }

    pub fn executables(&self) -> Result<Vec<Executable>> {
        self.tools.iter().map(|tool| self.programs.executable(tool)).collect()
    }

    /// Names what they give for `inputs`.
    pub fn key(&self, kind: &str, inputs: impl Serialize) -> Key {
        let others: Vec<_> =
            self.tools[1..].iter().map(|tool| (&tool.program, &tool.args)).collect();
        self.programs.key(kind, &self.tools[0], (others, inputs))
    }

    /// With `test`, the validators get the arguments and files that it gives a submission.
    pub fn check(
        &self,
        input: Data,
        bounds: &[Bound],
        args: &ValidatorArgs,
        test: Option<&Test>,
    ) -> Result<Validity> {
        let context = self.programs.context;
        let executables = self.executables()?;
        let permit = context.permit()?;
        let mut seen = Vec::new();
        let args = test.and_then(|test| test.overrides.validator_args.as_ref()).unwrap_or(args);
        for (tool, executable) in self.tools.iter().zip(&executables) {
            let mut invocation =
                Invocation::for_tool(context.locale, args.of(&tool.origin, &tool.args), bounds)?;
            invocation.stdin = Some(input.open(context.store())?);
            test.map(|test| invocation.add_test(test, context.store())).transpose()?;
            let finished = run::execute(&permit, executable, invocation)?;
            let said = finished.errors()?;
            match finished.exit_code() {
                Some(0 | 42) => {
                    seen.extend(bounds::decode(&capture::head(&finished.stdout, 64 << 10)?))
                }
                Some(_) if !said.trim().is_empty() => {
                    return Ok(Validity::Invalid(text::shortened(said.trim(), 600)));
                }
                _ => return Ok(Validity::Invalid(finished.account()?)),
            }
        }
        Ok(Validity::Valid(seen))
    }
}
