//! The game theory behind `play` and `grundy`. Nothing here prints.

pub mod octal;
pub mod period;
pub mod position;
pub mod solved;
pub mod state;

use std::ops::BitXor;

use agon_judge::{Error, Result};

use crate::messages::msg;

const LARGEST_PILE: u64 = 10u64.pow(18);

pub fn nim_sum<T: BitXor<Output = T> + Default>(values: impl IntoIterator<Item = T>) -> T {
    values.into_iter().fold(T::default(), T::bitxor)
}

/// A count of stones: digits, or a power such as `10^18`.
fn parse_count(text: &str) -> Result<u64> {
    let count = match text.split_once('^') {
        Some((base, exponent)) => base
            .parse::<u64>()
            .ok()
            .zip(exponent.parse().ok())
            .and_then(|(base, exponent)| base.checked_pow(exponent)),
        None => text.parse().ok(),
    };
    count
        .filter(|count| *count <= LARGEST_PILE)
        .ok_or_else(|| Error::user(msg!("games-count-bad", text = opening(text))))
}

pub fn parse_counts<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> Result<Vec<u64>> {
    words.into_iter().map(|word| parse_count(word.as_ref())).collect()
}

/// Enough of a user's text to recognise it in a message.
fn opening(text: &str) -> String {
    text.char_indices().nth(30).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
