//! What some tests have otherwise than the rest: `[[override]]`, and validators' arguments.

use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use super::calls::{self, stem};
use super::{Compare, Problem, TestSource, load};
use crate::Result;
use crate::config::Value;
use crate::message::msg;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    pub compare: Option<Compare>,
    /// In place of those of the checker, or else of the interactor.
    pub checker_args: Option<Vec<String>>,
    /// In place of the subtask's.
    pub validator_args: Option<ValidatorArgs>,
    /// The submission's.
    pub args: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ValidatorArgs {
    /// Those that `validator` gives each.
    #[default]
    Own,
    Same(Vec<String>),
    /// A validator that is not named keeps its own.
    ByName(Vec<(String, Vec<String>)>),
}

impl ValidatorArgs {
    pub fn read(value: &Value) -> Result<Self> {
        if !value.is_table() {
            return Ok(Self::Same(calls::arguments(value)?));
        }
        let named =
            value.entries()?.iter().map(|entry| Ok((entry.key.clone(), calls::arguments(entry)?)));
        named.collect::<Result<_>>().map(Self::ByName)
    }

    pub fn of<'a>(&'a self, file: &str, own: &'a [String]) -> &'a [String] {
        match self {
            Self::Own => own,
            Self::Same(args) => args,
            Self::ByName(named) => named
                .iter()
                .find(|(name, _)| stem(name) == stem(file))
                .map_or(own, |(_, args)| args),
        }
    }
}

/// The positions of the tests whose names match a table's `tests`.
pub fn matching(table: &Value, tests: &[TestSource]) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for item in table.require("tests", "[\"sample/*\"]")?.items() {
        let (text, before) = (item.text()?, found.len());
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

impl Problem {
    pub(super) fn read_overrides(&mut self, manifest: &Value) -> Result<()> {
        let has_checker = self.checker.is_some() || self.is_interactive();
        for table in manifest.get("override").map_or(&[][..], Value::items) {
            table.allow(&["tests", "compare", "checker_args", "validator_args", "args"])?;
            let (needless, other) =
                if has_checker { ("compare", "checker") } else { ("checker_args", "compare") };
            if let Some(value) = table.get(needless) {
                return Err(value.error(msg!("key-conflicts", key = needless, other = other)));
            }
            let compare = table.optional("compare", |_| load::compare(table))?;
            let checker_args = table.optional("checker_args", calls::arguments)?;
            let validator_args = table.optional("validator_args", ValidatorArgs::read)?;
            let args = table.optional("args", calls::arguments)?;
            for test in matching(table, &self.tests)? {
                let own = &mut self.tests[test].overrides;
                own.compare = compare.or(own.compare);
                own.checker_args = checker_args.clone().or(own.checker_args.take());
                own.validator_args = validator_args.clone().or(own.validator_args.take());
                args.iter().for_each(|args| own.args.clone_from(args));
            }
        }
        Ok(())
    }
}
