//! How a communication task's manager and submission reach each other.

use std::time::Duration;

use crate::Result;
use crate::config::Value;
use crate::import::context::{Context, Run};
use crate::import::draft::{Program, Test};
use crate::import::package::Content;
use crate::message::msg;
use crate::problem::Channel;

const UNTOUCHED: &str = "untouched\n";

pub fn channel(
    context: &Context,
    task: &Value,
    manager: &Program,
    has_stub: bool,
    tests: &[Test],
) -> Result<Channel> {
    if let Some(processes) = task.get("num_processes")
        && processes.number()? != 1.0
    {
        return Err(processes.error(msg!("cms-several-processes")));
    }
    let uses_fifos =
        task.optional("user_io", |io| io.choice(&[("std_io", false), ("fifo_io", true)]))?;
    Ok(match (uses_fifos.unwrap_or(has_stub), tests.first()) {
        (false, _) => Channel::Streams,
        (true, Some(test)) if writes_to_first(context, manager, &test.input)? => {
            Channel::SwappedFifos
        }
        (true, _) => Channel::Fifos,
    })
}

/// A FIFO carries data either way, so a manager and its stub may both ignore the documented order,
/// and older ones do. Given two plain files, the manager shows which one it writes to.
fn writes_to_first(context: &Context, manager: &Program, input: &Content) -> Result<bool> {
    let (names, untouched) = (["first", "second"].map(str::to_owned), Content::of(UNTOUCHED));
    let mut files: Vec<_> = names.iter().map(|name| (name.clone(), &untouched)).collect();
    files.push(("input.txt".to_owned(), input));
    let run = Run {
        args: names.to_vec(),
        stdin: Some(input),
        files,
        collect: names[..1].to_vec(),
        trial: Some(Duration::from_millis(500)),
    };
    let ran = context.run(&context.build(manager)?, run)?;
    let first = ran.files.values().next().map(|first| first.head(64)).transpose()?;
    Ok(first.is_some_and(|first| first != UNTOUCHED.as_bytes()))
}
