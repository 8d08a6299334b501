//! Connects a program to its input and finds its output, through standard streams or named files.

use std::fs::File;

use crate::execute::{Finished, Invocation};
use crate::message::msg;
use crate::problem::MAX_TEST_SIZE;
use crate::{ByteSize, Message, Result, Rules, capture};

pub fn connect(
    invocation: &mut Invocation,
    rules: &Rules,
    open_input: impl Fn() -> Result<File>,
) -> Result<()> {
    if rules.input_file.is_none() || rules.standard_streams {
        invocation.stdin = Some(open_input()?);
    }
    if let Some(name) = &rules.input_file {
        let input = open_input()?;
        // In coarse steps, so that a problem's tests share a sandbox.
        let room =
            capture::length(&input)?.next_multiple_of(ByteSize::mib(64).0).min(MAX_TEST_SIZE.0);
        invocation.scratch = invocation.scratch + ByteSize(room);
        invocation.place.push((name.clone(), input));
    }
    invocation.collect.extend(rules.output_file.clone());
    Ok(())
}

/// The output, or the reason that there is none. Where both ways are allowed, a file with anything
/// in it wins.
pub fn output(
    finished: &mut Finished,
    rules: &Rules,
) -> Result<std::result::Result<File, Message>> {
    let Some(name) = &rules.output_file else { return Ok(Ok(finished.stdout.try_clone()?)) };
    Ok(match finished.take_collected(name) {
        Some(file) if !rules.standard_streams || capture::length(&file)? > 0 => Ok(file),
        _ if rules.standard_streams => Ok(finished.stdout.try_clone()?),
        _ => Err(msg!("output-file-missing", file = name)),
    })
}
