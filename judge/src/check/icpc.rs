//! The flags of ICPC's default output validator, and what they ask beyond a comparison of tokens.

use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Read};

use serde::{Deserialize, Serialize};

use super::compare::decimal;
use super::tokens::is_space;
use crate::capture::from_start;
use crate::message::msg;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flags {
    pub case_sensitive: bool,
    pub space_change_sensitive: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Flags {
    /// A later tolerance replaces an earlier one.
    pub fn parse<'w>(words: impl IntoIterator<Item = &'w str>) -> Result<Self> {
        let (mut flags, mut words) = (Self::default(), words.into_iter());
        while let Some(word) = words.next() {
            let bad = || Error::user(msg!("compare-flag-bad", flag = word));
            let mut tolerance = || {
                let number = words.next().and_then(|number| decimal(number.as_bytes()));
                number.filter(|number| *number >= 0.0).map(Some).ok_or_else(bad)
            };
            match word {
                "case_sensitive" => flags.case_sensitive = true,
                "space_change_sensitive" => flags.space_change_sensitive = true,
                "float_absolute_tolerance" => flags.absolute = tolerance()?,
                "float_relative_tolerance" => flags.relative = tolerance()?,
                "float_tolerance" => [flags.absolute, flags.relative] = [tolerance()?; 2],
                _ => return Err(bad()),
            }
        }
        Ok(flags)
    }

    /// Whether two tokens that differ agree. A piece of a very long token is never a number.
    pub fn agrees(self, expected: &[u8], actual: &[u8], is_whole: bool) -> bool {
        let has_tolerance = self.absolute.or(self.relative).is_some();
        let Some(answer) = decimal(expected).filter(|_| has_tolerance && is_whole) else {
            return !self.case_sensitive && expected.eq_ignore_ascii_case(actual);
        };
        decimal(actual).map(|output| (output - answer).abs()).is_some_and(|error| {
            self.absolute.is_some_and(|tolerance| error <= tolerance)
                || self.relative.is_some_and(|tolerance| error <= tolerance * answer.abs())
        })
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |name: &str, tolerance: Option<f64>| {
            tolerance.map(|at| format!("float_{name}tolerance {at:e}"))
        };
        let mut words = vec![
            self.case_sensitive.then(|| "case_sensitive".to_owned()),
            self.space_change_sensitive.then(|| "space_change_sensitive".to_owned()),
        ];
        match self.absolute == self.relative {
            true => words.push(named("", self.absolute)),
            false => {
                words.extend([named("absolute_", self.absolute), named("relative_", self.relative)])
            }
        }
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// The offsets, in each of two texts with as many tokens, at which their whitespace first differs.
pub fn first_differing_space(answer: &File, output: &File) -> io::Result<Option<[u64; 2]>> {
    let (mut expected, mut actual) = (spacing(answer), spacing(output));
    loop {
        match (expected.next().transpose()?, actual.next().transpose()?) {
            (Some((_, a)), Some((_, b))) if a == b => {}
            (None, None) => return Ok(None),
            (a, b) => {
                let offset = |side: Option<(u64, u8)>, file| {
                    side.map_or_else(|| crate::capture::length(file), |(at, _)| Ok(at))
                };
                return Ok(Some([offset(a, answer)?, offset(b, output)?]));
            }
        }
    }
}

/// Each space, and a zero for each token, with its offset.
fn spacing(file: &File) -> impl Iterator<Item = io::Result<(u64, u8)>> {
    let mut after_space = true;
    (0..).zip(BufReader::new(from_start(file)).bytes()).filter_map(move |(offset, byte)| match byte
    {
        Ok(byte) => {
            let starts_token = std::mem::replace(&mut after_space, is_space(byte));
            (after_space || starts_token)
                .then_some(Ok((offset, if after_space { byte } else { 0 })))
        }
        Err(error) => Some(Err(error)),
    })
}

#[cfg(test)]
mod tests {
    use super::Flags;
    use crate::capture::holding;
    use crate::check::compare::compare;
    use crate::problem::Compare;

    #[test]
    fn each_flag_does_what_the_format_says() {
        for (words, answer, output, agrees) in [
            ("", "Yes 1\n", " yES\n\n1", true),
            ("", "ΝΑΙ", "ναι", false),
            ("", "1.0", "1", false),
            ("case_sensitive", "Yes", "yes", false),
            ("space_change_sensitive", "a  b\n", "A  B\n", true),
            ("space_change_sensitive", "a b\n", "a\tb\n", false),
            ("space_change_sensitive", "a b\n", "a b", false),
            ("space_change_sensitive float_tolerance 0.1", "1 2\n", "1.05 2e0\n", true),
            ("float_absolute_tolerance 0.5", "100", "100.5", true),
            ("float_absolute_tolerance 0.5", "100", "101", false),
            ("float_relative_tolerance 0.01", "-100", "-101", true),
            ("float_relative_tolerance 0.01", "0", "0.001", false),
            (
                "float_relative_tolerance 0.01 float_absolute_tolerance 0.5",
                "0 100",
                ".5 101.",
                true,
            ),
            ("float_tolerance 1", "inf NaN x", "INF nan X", true),
            ("float_tolerance 1", "inf", "1e999", false),
            ("float_tolerance 1", "1", "nan", false),
            ("float_tolerance 1", "1", "0x1", false),
        ] {
            let flags = Flags::parse(words.split_whitespace()).unwrap();
            assert_eq!(Flags::parse(flags.to_string().split_whitespace()).unwrap(), flags);
            let [expected, actual] = [answer, output].map(|text| holding(text.as_bytes()).unwrap());
            let difference = compare(Compare::Icpc(flags), &expected, &actual).unwrap();
            assert_eq!(difference.is_none(), agrees, "{words}: {answer:?} {output:?}");
        }
        for words in ["float_tolerance", "float_tolerance -1", "float_tolerance nan", "loose"] {
            assert!(Flags::parse(words.split_whitespace()).is_err(), "{words}");
        }
    }
}
