//! A game on piles with its Grundy numbers worked out. Only a proved period is used beyond the table.

use agon_judge::{Error, Result};
use serde::Serialize;

use super::counts::{abridged, nim_sum};
use super::octal::Octal;
use super::period::Period;
use crate::messages::msg;

/// Every table reaches this pile.
pub const ALWAYS_TABULATED: u16 = 1000;
const LAST_WITHOUT_SPLITS: usize = 100_000;
/// Smaller, because splits make the table take quadratic time.
const LAST_WITH_SPLITS: usize = 10_000;

pub enum Solved {
    Nim,
    Octal { rules: Octal, values: Vec<usize>, period: Option<Period> },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinningMove<N = u64> {
    /// From 1.
    pub pile: N,
    pub take: N,
    /// One pile, perhaps empty, or two with the smaller first.
    pub leaves: Vec<N>,
    /// How many further splits win, each with one more period of stones in the smaller part.
    pub more: N,
}

impl Solved {
    /// A name, in capitals or not, or whatever [`Octal::parse`] reads.
    pub fn of(game: &str) -> Result<Self> {
        let game = game.trim();
        let name = game.to_lowercase();
        let rules = match name.as_str() {
            "nim" => return Ok(Self::Nim),
            "bachet" => Octal::parse("1..3")?,
            "kayles" => Octal::parse("0.77")?,
            "dawson" => Octal::parse("0.137")?,
            _ if game.starts_with(char::is_alphabetic) => {
                let error = Error::user(msg!("grundy-game-unknown", text = abridged(game)));
                return Err(error.suggest(&name, ["nim", "bachet", "kayles", "dawson"]));
            }
            _ => Octal::parse(game)?,
        };
        let limit = if rules.splits() { LAST_WITH_SPLITS } else { LAST_WITHOUT_SPLITS };
        let mut values = Vec::new();
        let mut last = usize::from(ALWAYS_TABULATED);
        loop {
            rules.tabulate(&mut values, last + 1);
            let period = Period::find(&rules, &values);
            if last == limit || period.is_some_and(|period| period.proof.is_some()) {
                return Ok(Self::Octal { rules, values, period });
            }
            last = limit.min(2 * last);
        }
    }

    pub fn period(&self) -> Option<Period> {
        match self {
            Self::Nim => None,
            Self::Octal { period, .. } => *period,
        }
    }

    fn proved_period(&self) -> Option<Period> {
        self.period().filter(|period| period.proof.is_some())
    }

    /// The largest pile whose value is known, if there is a largest.
    pub fn last_known(&self) -> Option<u64> {
        match self {
            Self::Octal { values, .. } if self.proved_period().is_none() => {
                Some(values.len() as u64 - 1)
            }
            _ => None,
        }
    }

    /// `pile` must not exceed [`Self::last_known`].
    pub fn value(&self, pile: u64) -> u64 {
        let Self::Octal { values, .. } = self else { return pile };
        values[self.proved_period().map_or(pile, |period| period.reduce(pile)) as usize] as u64
    }

    pub fn value_of_sum(&self, piles: &[u64]) -> u64 {
        nim_sum(piles.iter().map(|pile| self.value(*pile)))
    }

    /// What each move from a small pile leaves.
    pub fn options(&self, pile: u64) -> Vec<Vec<u64>> {
        let Self::Octal { rules, .. } = self else {
            return (0..pile).rev().map(|rest| vec![rest]).collect();
        };
        let mut options = Vec::new();
        for (take, rest) in rules.takes_from(pile) {
            options.extend(take.may_leave(rest).then(|| vec![rest]));
            if take.splits() {
                options.extend((1..=rest / 2).map(|part| vec![part, rest - part]));
            }
        }
        options
    }

    pub fn winning_moves(&self, piles: &[u64]) -> Vec<WinningMove> {
        let sum = self.value_of_sum(piles);
        let mut moves = Vec::new();
        for (number, &pile) in (1..).zip(piles) {
            let target = self.value(pile) ^ sum;
            moves.extend(self.options_worth(pile, target).into_iter().map(|(leaves, more)| {
                WinningMove { pile: number, take: pile - leaves.iter().sum::<u64>(), leaves, more }
            }));
        }
        moves
    }

    fn options_worth(&self, pile: u64, target: u64) -> Vec<(Vec<u64>, u64)> {
        let Self::Octal { rules, .. } = self else {
            return Vec::from_iter((target < pile).then(|| (vec![target], 0)));
        };
        let mut found = Vec::new();
        for (take, rest) in rules.takes_from(pile) {
            if take.may_leave(rest) && self.value(rest) == target {
                found.push((vec![rest], 0));
            }
            if take.splits() {
                let wins =
                    |(part, _): &(u64, u64)| self.value_of_sum(&[*part, rest - part]) == target;
                let splits = self.smaller_parts(rest).filter(wins);
                found.extend(splits.map(|(part, more)| (vec![part, rest - part], more)));
            }
        }
        found
    }

    /// The smaller part of each split of `rest`, with how many later splits the period makes alike.
    fn smaller_parts(&self, rest: u64) -> impl Iterator<Item = (u64, u64)> {
        let half = rest / 2;
        let (start, length) = self
            .proved_period()
            .map_or((half + 1, 1), |period| (period.start.max(1), period.length));
        (1..=half.min(start + length - 1))
            .map(move |part| (part, if part < start { 0 } else { (half - part) / length }))
    }
}

#[cfg(test)]
mod tests;
