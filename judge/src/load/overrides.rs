//! Reads `[[override]]`, and validators' arguments.

use wildmatch::WildMatch;

use super::{Value, calls, task_type};
use crate::model::{Problem, Result, TaskType, TestSource, ValidatorArgs, msg};

/// The positions of the tests whose names match a table's `tests`.
pub fn matching(table: &Value, tests: &[TestSource]) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for item in table.require("tests", "[\"sample/*\"]")?.items() {
        let text = item.text()?;
        let before = found.len();
        let pattern = WildMatch::new(&text);
        let names = |test: usize| tests[test].clashing_name.iter().chain([&tests[test].name]);
        found
            .extend((0..tests.len()).filter(|&test| names(test).any(|name| pattern.matches(name))));
        if found.len() == before {
            return Err(item.error(msg!("pattern-matches-no-name", pattern = text)));
        }
    }
    Ok(found)
}

pub fn validator_args(value: &Value) -> Result<ValidatorArgs> {
    if !value.is_table() {
        return Ok(ValidatorArgs::Same(calls::arguments(value)?));
    }
    let named =
        value.entries()?.iter().map(|entry| Ok((entry.key.clone(), calls::arguments(entry)?)));
    named.collect::<Result<_>>().map(ValidatorArgs::ByName)
}

pub fn apply(problem: &mut Problem, manifest: &Value) -> Result<()> {
    let has_checker = !matches!(problem.task, TaskType::Compare(_));
    for table in manifest.get("override").map_or(&[][..], Value::items) {
        table.allow(&["tests", "compare", "checker_args", "validator_args", "args"])?;
        if has_checker {
            table.refuse("compare", "checker")?;
        } else {
            table.refuse("checker_args", "compare")?;
        }
        let compare = table.optional("compare", |_| task_type::compare(table))?;
        let checker_args = table.optional("checker_args", calls::arguments)?;
        let for_validators = table.optional("validator_args", validator_args)?;
        let args = table.optional("args", calls::arguments)?;
        for test in matching(table, &problem.tests)? {
            let own = &mut problem.tests[test].overrides;
            own.compare = compare.or(own.compare);
            own.checker_args = checker_args.clone().or(own.checker_args.take());
            own.validator_args = for_validators.clone().or(own.validator_args.take());
            args.iter().for_each(|args| own.args.clone_from(args));
        }
    }
    Ok(())
}
