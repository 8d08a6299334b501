//! The ways to compare an output with the answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::units::decimal;
use super::{Error, Result, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Compare {
    #[default]
    Tokens,
    /// Tokens, each on the same line as in the answer.
    Lines,
    CaseInsensitive,
    Exact,
    Floats {
        tolerance: f64,
    },
    Icpc(Flags),
}

/// The flags of ICPC's default output validator.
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
        let mut flags = Self::default();
        let mut words = words.into_iter();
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
        if self.absolute == self.relative {
            words.push(named("", self.absolute))
        } else {
            words.extend([named("absolute_", self.absolute), named("relative_", self.relative)])
        }
        f.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
