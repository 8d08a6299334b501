//! `agon grundy`: a game's table and period, or the working for one position.

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::cli::render::style::{FAINT, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::games::counts::parse_counts;
use crate::games::grundy::{self, Analysis, GrundyRow, Working, joined, steps};
use crate::games::solved::{ALWAYS_TABULATED, Solved, WinningMove};
use crate::messages::say;

/// Longer binary numbers need a table of their own to fit 80 columns.
const MOST_BITS_BESIDE: usize = 16;

#[derive(Args)]
pub struct Grundy {
    /// What a move may take (1,3,4 or 1..3), an octal code (0.77), or nim, bachet, kayles or dawson
    game: String,
    /// A position to work out: up to 100 piles, each of 0 to 10^18 stones
    #[arg(value_name = "PILE", allow_negative_numbers = true)]
    piles: Vec<String>,
    /// The table's last row, up to 1000 [default: 12, or no table for a position]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=i64::from(ALWAYS_TABULATED)))]
    up_to: Option<u16>,
}

impl Grundy {
    pub fn run(self, ui: Ui) -> Result<Status> {
        let game = Solved::of(&self.game)?;
        let analysis = Analysis::of(&game, parse_counts(&self.piles)?, self.up_to)?;
        ui.show(&analysis, || page(ui, &game, &analysis));
        Ok(Status::Done)
    }
}

fn page(ui: Ui, game: &Solved, analysis: &Analysis) -> String {
    let mut parts = Vec::new();
    if !analysis.table.is_empty() {
        parts.push(table(ui, game, &analysis.table));
    }
    parts.push(wrapped(&grundy::period(game, ui.locale), ""));
    if let Some(working) = &analysis.position {
        parts.extend([columns(ui, working), outcome(ui, game, working)]);
    }
    parts.join("\n")
}

fn table(ui: Ui, game: &Solved, rows: &[GrundyRow]) -> String {
    let mut table = Table::indented().right_align([0, 1]);
    table.row(["n", "g(n)", &say!(ui, "grundy-steps")].map(|title| paint(FAINT, title)));
    for row in rows {
        table.row([row.n.to_string(), paint(STRONG, &row.grundy.to_string()), steps(game, row)]);
    }
    table.to_string()
}

fn columns(ui: Ui, working: &Working) -> String {
    let Working { piles, grundy, nim_sum, .. } = working;
    let bits = grundy.iter().map(|value| format!("{value:b}").len()).max().unwrap_or(1);
    let binary = |value: u64| format!("{value:0bits$b}");
    let pile = say!(ui, "games-pile");
    let stones = say!(ui, "games-stones");
    let titles = [&pile, &stones, "g", &say!(ui, "grundy-binary"), "g ⊕ s"];
    let mut rows = vec![titles.map(|title| paint(FAINT, title))];
    for (number, (pile, &value)) in (1u64..).zip(piles.iter().zip(grundy)) {
        let [number, pile, plain, target] =
            [number, *pile, value, value ^ nim_sum].map(|n| n.to_string());
        rows.push([number, pile, plain, binary(value), target]);
    }
    let total = ["XOR", "", &format!("s = {nim_sum}"), &binary(*nim_sum), ""];
    rows.push(total.map(|cell| if cell.is_empty() { String::new() } else { paint(STRONG, cell) }));
    let only = |columns: &[usize]| {
        let mut table = Table::indented().right_align(0..columns.len());
        rows.iter().for_each(|row| table.row(columns.iter().map(|column| row[*column].clone())));
        table.to_string()
    };
    if bits <= MOST_BITS_BESIDE {
        only(&[0, 1, 2, 3, 4])
    } else {
        only(&[0, 1, 2, 4]) + "\n" + &only(&[0, 3])
    }
}

fn outcome(ui: Ui, game: &Solved, working: &Working) -> String {
    if working.nim_sum == 0 {
        return wrapped(&say!(ui, "grundy-loses"), "");
    }
    let mut text = wrapped(&say!(ui, "grundy-wins", sum = working.nim_sum), "");
    for WinningMove { pile, take, leaves, more } in &working.winning_moves {
        let change = format!("{} → {}", working.piles[*pile as usize - 1], joined(leaves, " + "));
        text += &wrapped(&say!(ui, "grundy-move", pile, take, change), "  ");
        if let Some(period) = game.period().filter(|_| *more > 0) {
            text += &wrapped(&say!(ui, "grundy-more", count = more, step = period.length), "    ");
        }
    }
    text
}
