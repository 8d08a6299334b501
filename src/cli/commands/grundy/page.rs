//! The answer of `agon grundy`, for a terminal.

use super::{Answer, Row, Working};
use crate::cli::render::style::{FAINT, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::games::period::{Period, Proof};
use crate::games::solved::{Solved, WinningMove};
use crate::messages::say;
use crate::service::context::App;

/// With more moves than this, a row shows only the values that they reach.
const MOST_MOVES_SHOWN: usize = 14;
/// Longer binary numbers need a table of their own to fit 80 columns.
const MOST_BITS_BESIDE: usize = 16;

pub fn render(app: &App, game: &Solved, answer: &Answer) -> String {
    let mut parts = Vec::new();
    if !answer.table.is_empty() {
        parts.push(table(app, game, &answer.table));
    }
    parts.push(wrapped(&period(app, game), ""));
    if let Some(working) = &answer.position {
        parts.extend([columns(app, working), outcome(app, game, working)]);
    }
    parts.join("\n")
}

fn table(app: &App, game: &Solved, rows: &[Row]) -> String {
    let mut table = Table::indented().right_align([0, 1]);
    table.row(["n", "g(n)", &say!(app, "grundy-steps")].map(|title| paint(FAINT, title)));
    for row in rows {
        table.row([row.n.to_string(), paint(STRONG, &row.grundy.to_string()), steps(game, row)]);
    }
    table.to_string()
}

fn columns(app: &App, working: &Working) -> String {
    let Working { piles, grundy, nim_sum, .. } = working;
    let bits = grundy.iter().map(|value| format!("{value:b}").len()).max().unwrap_or(1);
    let binary = |value: u64| format!("{value:0bits$b}");
    let (pile, stones) = (say!(app, "games-pile"), say!(app, "games-stones"));
    let titles = [&pile, &stones, "g", &say!(app, "grundy-binary"), "g ⊕ s"];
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

fn outcome(app: &App, game: &Solved, working: &Working) -> String {
    if working.nim_sum == 0 {
        return wrapped(&say!(app, "grundy-loses"), "");
    }
    let mut text = wrapped(&say!(app, "grundy-wins", sum = working.nim_sum), "");
    for WinningMove { pile, take, leaves, more } in &working.winning_moves {
        let change = format!("{} → {}", working.piles[pile - 1], joined(leaves, " + "));
        text +=
            &wrapped(&say!(app, "grundy-move", pile = pile, take = take, change = change), "  ");
        if let Some(period) = game.period().filter(|_| *more > 0) {
            text += &wrapped(&say!(app, "grundy-more", count = more, step = period.length), "    ");
        }
    }
    text
}
