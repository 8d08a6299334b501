//! Finds the period of a table of Grundy numbers, and whether the table is long enough to prove it.

use serde::Serialize;

use super::octal::Octal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// Without splits, a value depends only on a window as long as the largest take.
    Window,
    GuySmith,
}

/// `g(n + length) = g(n)` for every `n >= start`: for ever with a proof, or else within the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    pub start: u64,
    pub length: u64,
    pub proof: Option<Proof>,
}

impl Period {
    /// The shortest period that `values` prove. Failing that, one that fills the last quarter of the
    /// table and runs at least three times.
    pub fn find(rules: &Octal, values: &[usize]) -> Option<Self> {
        let size = values.len();
        let take = rules.largest_take();
        let proof = if rules.splits() { Proof::GuySmith } else { Proof::Window };
        let matches = matches_from_the_end(values);
        let start = |length: usize| size - length - matches[length];
        let is_proved = |length: &usize| {
            // The rules treat an empty pile apart, so neither argument may lean on it.
            let from = start(*length).max(1);
            size >= (from + length) * if proof == Proof::GuySmith { 2 } else { 1 } + take
        };
        let is_striking = |length: &usize| {
            matches[*length] >= 2 * length && matches[*length] + length >= size / 4
        };
        let proved = (1..size).find(is_proved);
        let earliest = || (1..size).filter(is_striking).min_by_key(|length| start(*length));
        let length = proved.or_else(earliest)?;
        Some(Self {
            start: start(length) as u64,
            length: length as u64,
            proof: proved.and(Some(proof)),
        })
    }

    /// The smallest pile with the same place in the period.
    pub fn reduce(self, pile: u64) -> u64 {
        pile.checked_sub(self.start).map_or(pile, |past| self.start + past % self.length)
    }
}

/// For each shift, how many of the last values equal the one that far before: the Z-algorithm.
fn matches_from_the_end(values: &[usize]) -> Vec<usize> {
    let reversed: Vec<_> = values.iter().rev().collect();
    let mut matches = vec![0; values.len()];
    let mut left = 0;
    let mut right = 0;
    for shift in 1..values.len() {
        let mut count = if shift < right { matches[shift - left].min(right - shift) } else { 0 };
        while reversed.get(shift + count) == Some(&reversed[count]) {
            count += 1;
        }
        matches[shift] = count;
        if shift + count > right {
            left = shift;
            right = shift + count;
        }
    }
    matches
}
