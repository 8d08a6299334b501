//! Asks the validator for a number's name and range. A grammar tells them as it reads; a program
//! tells them when it refuses a number that is far too large.

use regex_lite::Regex;

use super::text::{Spot, Text};
use super::traced::Offsets;
use crate::diagnose::trial::TrialRunner;
use crate::model::Result;

/// It fits in 64 bits, and few problems allow it.
const TOO_LARGE: &str = "9111111111111111111";

/// How the kit and testlib refuse it. An array's name comes without its index.
const REFUSALS: [&str; 2] = [
    r"(\w+) = 9111111111111111111 is outside (-?\d+)\.\.(-?\d+)",
    r"(?:name=|element )(\w+)[\[\]\d]* equals to 9111111111111111111, violates the range \[(-?\d+), (-?\d+)\]",
];

#[derive(Debug, PartialEq)]
pub struct Stated {
    pub name: Option<String>,
    pub range: (i128, i128),
}

pub fn ask(runner: &TrialRunner, text: &Text, spot: Spot) -> Result<Option<Stated>> {
    if runner.has_grammar() {
        let offsets = Offsets::of(text);
        let values = runner.trace(&text.render()).into_iter().flat_map(|trace| trace.values);
        let mut there = values.filter(|value| offsets.spot(value.span.start) == Some(spot));
        return Ok(there.next().and_then(|value| {
            Some(Stated { name: value.name.as_deref().map(str::to_owned), range: value.range? })
        }));
    }
    // The validator stops at the first fault, so it needs nothing after that line.
    let mut probe = Text(text.0[..=spot.0].to_vec());
    probe.set(spot, TOO_LARGE);
    Ok(runner.refusal(&probe.render())?.and_then(|refusal| read(&refusal)))
}

fn read(refusal: &str) -> Option<Stated> {
    let found = REFUSALS.iter().find_map(|pattern| Regex::new(pattern).ok()?.captures(refusal))?;
    let range = (found[2].parse().ok()?, found[3].parse().ok()?);
    Some(Stated { name: Some(found[1].to_owned()), range })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kit_and_testlib_are_understood() {
        let stated = |name: &str, range| Some(Stated { name: Some(name.to_owned()), range });
        let kit = format!("line 1: n = {TOO_LARGE} is outside 1..200000");
        assert_eq!(read(&kit), stated("n", (1, 200_000)));
        let single = format!(
            "FAIL Integer parameter [name=q] equals to {TOO_LARGE}, violates the range [0, 5] (stdin, line 1)"
        );
        assert_eq!(read(&single), stated("q", (0, 5)));
        let item =
            format!("FAIL Long element a[3] equals to {TOO_LARGE}, violates the range [-9, 9]");
        assert_eq!(read(&item), stated("a", (-9, 9)));
        assert_eq!(read("AssertionError"), None);
    }
}
