//! Reads what a sampler wrote, as stacks of functions, files and lines.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};

use crate::engine::run::{self, Executable, Invocation};
use crate::engine::{Context, capture};
use crate::model::Result;

const LONGEST_LISTING: ByteSize = ByteSize::mib(32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame<'t> {
    pub function: &'t str,
    pub file: &'t str,
    /// 0 where it is not known.
    pub line: usize,
}

/// The innermost frame first.
pub type Stack<'t> = Vec<Frame<'t>>;

/// For the format of Python's `faulthandler`.
pub fn from_tracebacks(text: &str) -> Vec<Stack<'_>> {
    let mut stacks: Vec<Stack> = Vec::new();
    for line in text.lines() {
        if line.starts_with("Stack") {
            stacks.push(Vec::new());
        } else if let Some((stack, frame)) = stacks.last_mut().zip(traceback_frame(line)) {
            stack.push(frame);
        }
    }
    stacks
}

fn traceback_frame(line: &str) -> Option<Frame<'_>> {
    let (file, rest) = line.strip_prefix("  File \"")?.rsplit_once("\", line ")?;
    let (line, function) = rest.split_once(" in ")?;
    Some(Frame { function, file, line: line.parse().unwrap_or(0) })
}

/// What `addr2line` says of each address in the samples: nothing, if it is not installed. It is
/// confined, since it reads a file that the user's source shaped.
pub fn list_addresses(context: &Context, sampled: &Executable, samples: &str) -> Result<String> {
    let addresses: BTreeSet<_> = samples.split_whitespace().collect();
    let addresses: String = addresses.into_iter().flat_map(|address| [address, "\n"]).collect();
    let mut lister = sampled.clone();
    let language = Arc::make_mut(&mut lister.program.language);
    let command = ["/bin/sh", "-c", "exec addr2line -a -f -i -C -e \"$0\"", &language.run[0]];
    language.run = command.map(str::to_owned).to_vec();
    let limits = Limits::new(Duration::from_secs(5), ByteSize::mib(1024), LONGEST_LISTING);
    let mut invocation = Invocation::new(limits);
    invocation.stdin = Some(capture::holding(addresses.as_bytes())?);
    let permit = context.permit()?;
    let finished = run::execute(&permit, &lister, invocation)?;
    let length = if finished.exit_code() == Some(0) { LONGEST_LISTING.0 } else { 0 };
    Ok(capture::head(&finished.stdout, length as usize)?)
}

/// `samples` has a line of addresses for each stack. Inlining gives an address several frames.
pub fn from_addresses<'t>(samples: &str, listing: &'t str) -> Vec<Stack<'t>> {
    let number = |digits: &str| u64::from_str_radix(digits, 16).ok();
    let mut frames_at: HashMap<Option<u64>, Stack> = HashMap::new();
    let mut address = None;
    let mut lines = listing.lines();
    while let Some(line) = lines.next() {
        if let Some(digits) = line.strip_prefix("0x") {
            address = number(digits);
        } else if let Some((file, rest)) = lines.next().and_then(|place| place.rsplit_once(':')) {
            let digits = rest.split(' ').next().unwrap_or_default();
            let frame = Frame { function: line, file, line: digits.parse().unwrap_or(0) };
            frames_at.entry(address).or_default().push(frame);
        }
    }
    let stack = |sample: &str| {
        let frames = sample.split(' ').filter_map(|digits| frames_at.get(&number(digits)));
        frames.flatten().copied().collect()
    };
    samples.lines().map(stack).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_every_frame_that_was_inlined_there() {
        let listing = "0x0a\nstrlen\n??:?\n0x0b\nf\n/w/a.c:3 (discriminator 2)\nmain\n/w/a.c:9\n";
        let stacks = from_addresses("000a 000b\n000c\n", listing);
        let places: Vec<_> = stacks[0].iter().map(|frame| (frame.function, frame.line)).collect();
        assert_eq!(places, [("strlen", 0), ("f", 3), ("main", 9)]);
        assert_eq!(stacks[1], []);
    }

    #[test]
    fn a_traceback_that_was_cut_short_keeps_its_whole_frames() {
        let stacks =
            from_tracebacks("Stack:\n  File \"a b.py\", line 4 in f\n  File \"a b.py\", l");
        assert_eq!(stacks, [[Frame { function: "f", file: "a b.py", line: 4 }]]);
    }
}
