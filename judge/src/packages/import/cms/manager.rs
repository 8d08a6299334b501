//! How a communication task's manager and submission reach each other.

use std::time::Duration;

use crate::load::Value;
use crate::model::limits::MAX_INSTANCES;
use crate::model::{Channel, Result};
use crate::packages::import::draft::{Draft, Program};
use crate::packages::import::importer::{Importer, Run};
use crate::packages::import::package::LazyFile;

const UNTOUCHED: &str = "untouched\n";

pub fn connect(
    importer: &Importer,
    task: &Value,
    manager: Program,
    has_stub: bool,
    draft: &mut Draft,
) -> Result<()> {
    draft.instances = task.optional("num_processes", |count| count.count(MAX_INSTANCES))?;
    let uses_fifos =
        task.optional("user_io", |io| io.choice(&[("std_io", false), ("fifo_io", true)]))?;
    let pairs = draft.instances.unwrap_or(1);
    if uses_fifos.unwrap_or(has_stub) {
        let first = draft.tests.first().map(|test| &test.input);
        let is_swapped =
            first.map_or(Ok(false), |input| writes_to_first(importer, &manager, pairs, input))?;
        draft.channel = if is_swapped { Channel::SwappedFifos } else { Channel::Fifos };
    }
    draft.interactor = Some(manager);
    Ok(())
}

/// A FIFO carries data either way, so a manager and its stub may both ignore the documented order,
/// and older ones do. Given plain files, the manager shows which of a pair it writes to.
fn writes_to_first(
    importer: &Importer,
    manager: &Program,
    pairs: usize,
    input: &LazyFile,
) -> Result<bool> {
    let names: Vec<_> = (0..2 * pairs).map(|number| format!("fifo{number}")).collect();
    let untouched = LazyFile::of(UNTOUCHED);
    let mut files: Vec<_> = names.iter().map(|name| (name.clone(), &untouched)).collect();
    files.push(("input.txt".to_owned(), input));
    let run = Run {
        collect: names.iter().step_by(2).cloned().collect(),
        args: names,
        stdin: Some(input),
        files,
        trial: Some(Duration::from_millis(500)),
    };
    let ran = importer.run(&importer.build(manager)?, run)?;
    let firsts = ran.files.values().map(|first| first.head(64)).collect::<Result<Vec<_>>>()?;
    Ok(firsts.iter().any(|first| first != UNTOUCHED.as_bytes()))
}
