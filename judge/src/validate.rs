//! Runs a problem's validator on one input. The caller holds a permit.

use std::fs::File;

use serde::{Deserialize, Serialize};

use crate::compile::Executable;
use crate::prepare::Workshop;
use crate::problem::{Bound, bounds};
use crate::program::Tool;
use crate::{Result, capture, text};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Validity {
    /// With the range of the values that it saw, for each bound that it reports.
    Valid(Vec<Bound>),
    Invalid(String),
}

pub struct Validator<'a> {
    workshop: &'a Workshop<'a>,
    pub tool: Tool,
}

impl<'a> Validator<'a> {
    pub fn of(workshop: &'a Workshop<'a>) -> Result<Option<Self>> {
        workshop
            .problem
            .validator
            .as_ref()
            .map(|call| Ok(Self { workshop, tool: workshop.tool(call)? }))
            .transpose()
    }

    /// Must be called before a permit is taken, since compiling takes one.
    pub fn executable(&self) -> Result<Executable> {
        self.workshop.executable(&self.tool)
    }

    pub fn check(
        &self,
        executable: &Executable,
        input: File,
        bounds: &[Bound],
    ) -> Result<Validity> {
        let judge = self.workshop.judge;
        let mut invocation = judge.tool_invocation(&self.tool.args, bounds)?;
        invocation.stdin = Some(input);
        let finished = judge.execute(executable, invocation)?;
        let said = finished.errors()?;
        Ok(match finished.exit_code() {
            Some(0 | 42) => {
                Validity::Valid(bounds::decode(&capture::head(&finished.stdout, 64 << 10)?))
            }
            Some(_) if !said.trim().is_empty() => {
                Validity::Invalid(text::shortened(said.trim(), 600))
            }
            _ => Validity::Invalid(finished.account(judge)?),
        })
    }
}
