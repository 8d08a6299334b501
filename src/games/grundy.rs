//! A game's table of Grundy numbers and its period, and the working for one position.

use std::collections::BTreeSet;

use agon_judge::{Error, Locale, Result};
use serde::Serialize;

use super::counts::require_at_most;
use super::period::{Period, Proof};
use super::solved::{Solved, WinningMove};
use crate::messages::msg;

const USUAL_LAST_ROW: u16 = 12;
const MOST_PILES: usize = 100;
/// With more moves than this, a row shows only the values that they reach.
const MOST_MOVES_SHOWN: usize = 14;

#[derive(Serialize)]
pub struct Analysis {
    pub table: Vec<GrundyRow>,
    pub period: Option<Period>,
    pub position: Option<Working>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GrundyRow {
    pub n: u64,
    pub reaches: BTreeSet<u64>,
    pub grundy: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Working<N = u64> {
    pub piles: Vec<N>,
    pub grundy: Vec<N>,
    pub nim_sum: N,
    pub winning_moves: Vec<WinningMove<N>>,
}

impl Analysis {
    /// `up_to` must not exceed [`super::solved::ALWAYS_TABULATED`].
    pub fn of(game: &Solved, piles: Vec<u64>, up_to: Option<u16>) -> Result<Self> {
        let last_row = up_to.or(piles.is_empty().then_some(USUAL_LAST_ROW));
        let rows = last_row.into_iter().flat_map(|last| 0..=u64::from(last));
        Ok(Self {
            table: rows.map(|n| GrundyRow::of(game, n)).collect(),
            period: game.period(),
            position: (!piles.is_empty()).then(|| Working::of(game, piles)).transpose()?,
        })
    }
}

impl GrundyRow {
    fn of(game: &Solved, n: u64) -> Self {
        let reaches = game.options(n).iter().map(|leaves| game.value_of_sum(leaves)).collect();
        Self { n, reaches, grundy: game.value(n) }
    }
}

impl Working {
    fn of(game: &Solved, piles: Vec<u64>) -> Result<Self> {
        require_at_most(&piles, MOST_PILES)?;
        if let Some(last) = game.last_known().filter(|last| piles.iter().any(|pile| pile > last)) {
            return Err(Error::user(msg!("grundy-pile-unknown", limit = last)));
        }
        Ok(Self {
            grundy: piles.iter().map(|pile| game.value(*pile)).collect(),
            nim_sum: game.value_of_sum(&piles),
            winning_moves: game.winning_moves(&piles),
            piles,
        })
    }
}

/// How a row's value comes about.
pub fn steps(game: &Solved, row: &GrundyRow) -> String {
    let options = game.options(row.n);
    if !(1..=MOST_MOVES_SHOWN).contains(&options.len()) {
        return format!("mex{{{}}}", joined(&row.reaches, ", "));
    }
    let term = |leaves: &Vec<u64>| joined(leaves.iter().map(|n| format!("g({n})")), "⊕");
    let terms = joined(options.iter().map(term), ", ");
    let values = joined(options.iter().map(|leaves| game.value_of_sum(leaves)), ", ");
    format!("mex{{{terms}}} = mex{{{values}}}")
}

/// The period in words, with the grounds for it.
pub fn period(game: &Solved, locale: Locale) -> String {
    let Solved::Octal { rules, values, period } = game else {
        return msg!("grundy-nim").text(locale);
    };
    let last = values.len() - 1;
    let Some(Period { start, length, proof }) = *period else {
        return msg!("grundy-no-period", last).text(locale);
    };
    let take = rules.largest_take() as u64;
    let grounds = match proof {
        Some(Proof::Window) => msg!("grundy-proved-window", take),
        Some(Proof::GuySmith) => {
            msg!("grundy-proved-guy-smith", last = 2 * (start.max(1) + length) + take - 1)
        }
        None => msg!("grundy-observed", last),
    };
    let period = msg!("grundy-period", length, start);
    format!("{} {}", period.text(locale), grounds.text(locale))
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
