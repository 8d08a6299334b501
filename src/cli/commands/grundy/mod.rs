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
