//! `hashes.toml`: what each generated test must hash to, so that every machine judges the same tests.

use std::collections::HashMap;

use super::value::Value;
use crate::model::{Input, Problem, Result, Test};

pub const FILE: &str = "hashes.toml";

/// Pins by test name, or `None` where the problem pins nothing.
pub fn read(problem: &Problem) -> Result<Option<HashMap<String, String>>> {
    if !problem.folder.has_file(FILE) {
        return Ok(None);
    }
    let text = problem.folder.read(FILE, crate::ByteSize::mib(16))?;
    let root =
        Value::parse(problem.folder.path_of(FILE), String::from_utf8_lossy(&text).into_owned())?;
    root.entries()?
        .iter()
        .map(|pin| Ok((pin.key.clone(), pin.text()?)))
        .collect::<Result<_>>()
        .map(Some)
}

/// The name and pin of each generated test among `tests`.
pub fn of<'t>(problem: &'t Problem, tests: &'t [Test]) -> impl Iterator<Item = (&'t str, String)> {
    let generated = problem
        .tests
        .iter()
        .zip(tests)
        .filter(|(source, _)| matches!(source.input, Input::Generated(_)));
    generated.map(|(_, test)| {
        (
            test.name.as_str(),
            format!("{} {}", &test.input.digest.as_str()[..16], &test.answer.digest.as_str()[..16]),
        )
    })
}

pub fn render(problem: &Problem, tests: &[Test]) -> String {
    let heading = "# Written by `agon verify --pin`: BLAKE3 of each generated input and its answer.\nformat = 1\n";
    of(problem, tests).fold(heading.to_owned(), |text, (name, pin)| {
        format!("{text}{} = \"{pin}\"\n", toml::Value::from(name))
    })
}
