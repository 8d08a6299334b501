//! Counts of stones: reading them, and their nim-sum.

use std::ops::BitXor;

use agon_judge::{Error, Result};

use crate::messages::{self, msg};

const LARGEST_PILE: u64 = 10u64.pow(18);

pub fn nim_sum<T: BitXor<Output = T> + Default>(values: impl IntoIterator<Item = T>) -> T {
    values.into_iter().fold(T::default(), T::bitxor)
}

/// A count of stones: digits, or a power such as `10^18`.
fn parse_count(text: &str) -> Result<u64> {
    let power = |base: &str, by: &str| base.parse::<u64>().ok()?.checked_pow(by.parse().ok()?);
    let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
    let count = power(base, exponent).filter(|count| *count <= LARGEST_PILE);
    count.ok_or_else(|| Error::user(msg!("games-count-bad", text = abridged(text))))
}

pub fn parse_counts<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> Result<Vec<u64>> {
    words.into_iter().map(|word| parse_count(word.as_ref())).collect()
}

/// Enough of a user's text to recognise it in a message.
pub fn abridged(text: &str) -> String {
    messages::abridged(text, 30)
}

pub fn require_at_most(piles: &[u64], limit: usize) -> Result<()> {
    if piles.len() > limit {
        return Err(Error::user(msg!("games-too-many", count = piles.len(), limit)));
    }
    Ok(())
}
