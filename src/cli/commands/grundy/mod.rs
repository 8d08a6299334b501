//! `agon grundy`: a game's table and period, or the working for one position.

pub mod page;

use std::collections::BTreeSet;

use agon_judge::{Error, Result};
use clap::Args;
use serde::Serialize;

use super::Status;
use crate::cli::render;
use crate::games::parse_counts;
use crate::games::period::Period;
use crate::games::solved::{ALWAYS_TABULATED, Solved, WinningMove};
use crate::messages::msg;
use crate::service::context::App;

const USUAL_LAST_ROW: u16 = 12;
const MOST_PILES: usize = 100;

#[derive(Args)]
pub struct Grundy {
    /// What a move may take (1,3,4 or 1..3), an octal code (0.77), or nim, kayles or dawson
    game: String,
    /// A position to work out: up to 100 piles, each of 0 to 10^18 stones
    #[arg(value_name = "PILE", allow_negative_numbers = true)]
    piles: Vec<String>,
    /// The table's last row, up to 1000 [default: 12, or no table for a position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=i64::from(ALWAYS_TABULATED)))]
    up_to: Option<u16>,
}

#[derive(Serialize)]
pub struct Answer {
    pub table: Vec<Row>,
    period: Option<Period>,
    position: Option<Working>,
}

#[derive(Serialize)]
pub struct Row {
    n: u64,
    reaches: BTreeSet<u64>,
    grundy: u64,
}

#[derive(Serialize)]
struct Working {
    piles: Vec<u64>,
    grundy: Vec<u64>,
    nim_sum: u64,
    winning_moves: Vec<WinningMove>,
}

impl Grundy {
    pub fn run(self, app: &App) -> Result<Status> {
        let game = Solved::of(&self.game)?;
        let answer = Answer::of(&game, parse_counts(&self.piles)?, self.up_to)?;
        if app.json {
            render::print_json(&answer);
        } else {
            render::print(&page::render(app, &game, &answer));
        }
        Ok(Status::Done)
    }
}

impl Answer {
    /// `up_to` must not exceed [`ALWAYS_TABULATED`].
    pub fn of(game: &Solved, piles: Vec<u64>, up_to: Option<u16>) -> Result<Self> {
        let last_row = up_to.or(piles.is_empty().then_some(USUAL_LAST_ROW));
        let rows = last_row.into_iter().flat_map(|last| 0..=u64::from(last));
        Ok(Self {
            table: rows.map(|n| Row::of(game, n)).collect(),
            period: game.period(),
            position: (!piles.is_empty()).then(|| Working::of(game, piles)).transpose()?,
        })
    }
}

impl Row {
    fn of(game: &Solved, n: u64) -> Self {
        let reaches = game.options(n).iter().map(|leaves| game.value_of_sum(leaves)).collect();
        Self { n, reaches, grundy: game.value(n) }
    }
}

impl Working {
    fn of(game: &Solved, piles: Vec<u64>) -> Result<Self> {
        if piles.len() > MOST_PILES {
            let count = piles.len();
            return Err(Error::user(msg!("games-too-many", count = count, limit = MOST_PILES)));
        }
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
