//! `hashes.toml`: what each generated test must hash to, so that every machine judges the same tests.

use std::collections::HashMap;

use agon_sandbox::ByteSize;

use super::Value;
use crate::model::{Input, Problem, Result, Test};

pub const FILE: &str = "hashes.toml";

/// Pins by test name, or `None` where the problem pins nothing.
pub fn read(problem: &Problem) -> Result<Option<HashMap<String, String>>> {
    if !problem.folder.has_file(FILE) {
        return Ok(None);
    }
    let text = problem.folder.read(FILE, ByteSize::mib(16))?;
    let root =
        Value::parse(problem.folder.path_of(FILE), String::from_utf8_lossy(&text).into_owned())?;
    let pins = root.entries()?.iter().map(|pin| Ok((pin.key.clone(), pin.text()?)));
    pins.collect::<Result<_>>().map(Some)
}

/// The name and pin of each generated test among `tests`.
pub fn of<'t>(problem: &'t Problem, tests: &'t [Test]) -> impl Iterator<Item = (&'t str, String)> {
    let pairs = problem.tests.iter().zip(tests);
    let generated = pairs.filter(|(source, _)| matches!(source.input, Input::Generated(_)));
    generated.map(|(_, Test { name, input, answer, .. })| {
        (name.as_str(), format!("{:.16} {:.16}", input.digest.as_str(), answer.digest.as_str()))
    })
}

pub fn render(problem: &Problem, tests: &[Test]) -> String {
    let heading = "# Written by `agon verify --pin`: BLAKE3 of each generated input and its answer.\nformat = 1\n";
    of(problem, tests).fold(heading.to_owned(), |text, (name, pin)| {
        format!("{text}{} = \"{pin}\"\n", toml::Value::from(name))
    })
}
