//! Reads a subtask's `formula`.

use super::{Value, calls};
use crate::model::{Folder, Formula, FormulaStep, Result, Rule};

pub fn read(folder: &Folder, table: &Value) -> Result<Formula> {
    table.allow(&["steps", "accepted", "rejected", "runs_on"])?;
    let step = |value: &Value| match Rule::parse(value.text()?.split_whitespace()) {
        Some(rule) => Ok(FormulaStep::Combine(rule)),
        None => calls::named(folder, value).map(FormulaStep::Program),
    };
    let mut steps: Vec<_> =
        table.require("steps", "[\"min\"]")?.items().iter().map(step).collect::<Result<_>>()?;
    if steps.is_empty() {
        steps.push(FormulaStep::Combine(Rule::default()));
    }
    Ok(Formula {
        steps,
        accepted: table.optional("accepted", Value::number)?.unwrap_or(1.0),
        rejected: table.or_default("rejected", Value::number)?,
        runs_on: table.or_default("runs_on", Value::flag)?,
    })
}
