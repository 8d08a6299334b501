//! A game as `--json` prints it.

use serde::Serialize;

use super::notation::Written;
use crate::games::state::{GameState, Player};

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
    pub(super) fn of(state: &'a GameState) -> Self {
        let written = |chosen| Written::of(state.start.game, chosen);
        let played = |&(player, chosen)| Played { player, r#move: written(chosen) };
        Self {
            start: &state.start.piles,
            could_win: state.could_win,
            moves: state.moves.iter().map(played).collect(),
            winner: state.winner(),
            lost_at: state.slip.as_ref().map(|slip| LostAt {
                turn: slip.number,
                position: &slip.before.piles,
                played: written(slip.played),
                better: written(slip.better),
            }),
        }
    }
}
