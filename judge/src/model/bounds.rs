//! Named integer ranges, and the text in which programs get and report them.

use serde::{Deserialize, Serialize};

/// The range of one of a problem's variables, such as `n`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Bound {
    /// The variable's name.
    pub name: String,
    /// Its least value.
    pub min: i64,
    /// Its greatest value.
    pub max: i64,
}

/// The value of `AGON_BOUNDS`.
pub fn encode(bounds: &[Bound]) -> String {
    let entries: Vec<_> =
        bounds.iter().map(|Bound { name, min, max }| format!("{name}={min}..{max}")).collect();
    entries.join(" ")
}

/// The entries like `n=1..5` in a validator's output.
pub fn decode(text: &str) -> Vec<Bound> {
    let entry = |entry: &str| {
        let (name, range) = entry.split_once('=')?;
        let (min, max) = range.split_once("..")?;
        Some(Bound { name: name.to_owned(), min: min.parse().ok()?, max: max.parse().ok()? })
    };
    text.split_whitespace().filter_map(entry).collect()
}
