//! The rules of an octal game. Digit `k` of its code says what taking `k` stones from a pile may
//! leave: nothing (1), one pile (2), two piles (4), or any sum of these. A subtraction game has only
//! the digits 0 and 3.

use std::collections::BTreeSet;

use agon_judge::{Error, Result};

use super::counts::abridged;
use crate::messages::msg;

const LARGEST_TAKE: u64 = 1000;
const MOST_DIGITS: usize = 32;

#[derive(Clone, Copy)]
pub struct Take {
    pub stones: u64,
    digit: u32,
}

impl Take {
    pub fn splits(self) -> bool {
        self.digit & 4 != 0
    }

    /// Whether it may leave `rest` stones in one piece.
    pub fn may_leave(self, rest: u64) -> bool {
        self.digit & if rest == 0 { 1 } else { 2 } != 0
    }
}

pub struct Octal {
    /// By rising size.
    takes: Vec<Take>,
}

impl Octal {
    /// A set such as `1,3,4`, `{1, 3, 4}` or `1..3,7`, or a code such as `0.77`.
    pub fn parse(text: &str) -> Result<Self> {
        let takes = match text.split_once('.').filter(|_| !text.contains("..")) {
            Some((whole, digits)) => code(whole, digits).ok_or_else(|| {
                Error::user(msg!("grundy-code-bad", text = abridged(text), limit = MOST_DIGITS))
            }),
            None => set(text).ok_or_else(|| {
                Error::user(msg!("grundy-set-bad", text = abridged(text), limit = LARGEST_TAKE))
            }),
        };
        Ok(Self { takes: takes? })
    }

    pub fn largest_take(&self) -> usize {
        self.takes.last().map_or(0, |take| take.stones as usize)
    }

    pub fn splits(&self) -> bool {
        self.takes.iter().any(|take| take.splits())
    }

    /// The takes that fit in a pile, each with the stones that remain.
    pub fn takes_from(&self, pile: u64) -> impl Iterator<Item = (Take, u64)> {
        self.takes.iter().map_while(move |take| Some((*take, pile.checked_sub(take.stones)?)))
    }

    /// Grows a table of Grundy numbers to `length` entries.
    pub fn tabulate(&self, values: &mut Vec<usize>, length: usize) {
        // Holds `pile` at each value that `pile` reaches, so that it never needs clearing.
        let mut reached_by = Vec::new();
        let mut largest = values.iter().copied().max().unwrap_or(0);
        for pile in values.len()..length {
            reached_by.resize((largest + 1).next_power_of_two() + 1, usize::MAX);
            for (take, rest) in self.takes_from(pile as u64) {
                if take.may_leave(rest) {
                    reached_by[values[rest as usize]] = pile;
                }
                if take.splits() {
                    let rest = rest as usize;
                    for part in 1..rest / 2 + 1 {
                        reached_by[values[part] ^ values[rest - part]] = pile;
                    }
                }
            }
            let mex = reached_by.iter().take_while(|by| **by == pile).count();
            largest = largest.max(mex);
            values.push(mex);
        }
    }
}

fn code(whole: &str, digits: &str) -> Option<Vec<Take>> {
    // A move that takes nothing can only split.
    let first = match whole {
        "" | "0" => '0',
        "4" => '4',
        _ => return None,
    };
    let take = |(stones, digit): (u64, char)| Some(Take { stones, digit: digit.to_digit(8)? });
    let mut takes: Vec<_> =
        (0..).zip([first].into_iter().chain(digits.chars())).map(take).collect::<Option<_>>()?;
    takes.retain(|take| take.digit != 0);
    (digits.len() <= MOST_DIGITS && !takes.is_empty()).then_some(takes)
}

fn set(text: &str) -> Option<Vec<Take>> {
    let size = |text: &str| text.trim().parse().ok().filter(|n| (1..=LARGEST_TAKE).contains(n));
    let mut sizes = BTreeSet::new();
    let in_braces = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    for item in in_braces.unwrap_or(text).split(',') {
        let (low, high) = item.split_once("..").unwrap_or((item, item));
        sizes.extend(Some(size(low)?..=size(high)?).filter(|range| !range.is_empty())?);
    }
    Some(sizes.into_iter().map(|stones| Take { stones, digit: 3 }).collect())
}
