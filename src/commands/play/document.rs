//! A game as `--json` prints it.

use serde::Serialize;

use super::notation::Written;
use super::{Duel, Player};

#[derive(Serialize)]
pub struct Document<'a> {
    start: &'a [u128],
    could_win: bool,
    moves: Vec<Played>,
    winner: Option<Player>,
    lost_at: Option<LostAt<'a>>,
}

#[derive(Serialize)]
struct Played {
    player: Player,
    r#move: Written,
}

#[derive(Serialize)]
struct LostAt<'a> {
    turn: usize,
    position: &'a [u128],
    played: Written,
    better: Written,
}

impl<'a> Document<'a> {
    pub(super) fn of(duel: &'a Duel, winner: Option<Player>) -> Self {
        let written = |chosen| Written::of(duel.start.game, chosen);
        let played = |&(player, chosen)| Played { player, r#move: written(chosen) };
        Self {
            start: &duel.start.piles,
            could_win: duel.could_win,
            moves: duel.moves.iter().map(played).collect(),
            winner,
            lost_at: duel.slip.as_ref().map(|slip| LostAt {
                turn: slip.number,
                position: &slip.before.piles,
                played: written(slip.played),
                better: written(slip.better),
            }),
        }
    }
}
