//! A game as `--json` prints it.

use serde::Serialize;

use crate::games::notation::NumberedMove;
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
    r#move: NumberedMove,
}

#[derive(Serialize)]
struct LostAt<'a> {
    turn: usize,
    position: &'a [u128],
    played: NumberedMove,
    better: NumberedMove,
}

impl<'a> Document<'a> {
    pub(super) fn of(state: &'a GameState) -> Self {
        let numbered = |chosen| NumberedMove::of(state.start.game, chosen);
        let played = |&(player, chosen)| Played { player, r#move: numbered(chosen) };
        Self {
            start: &state.start.piles,
            could_win: state.could_win,
            moves: state.moves.iter().map(played).collect(),
            winner: state.winner(),
            lost_at: state.mistake.as_ref().map(|mistake| LostAt {
                turn: mistake.turn,
                position: &mistake.before.piles,
                played: numbered(mistake.played),
                better: numbered(mistake.better),
            }),
        }
    }
}
