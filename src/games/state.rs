//! One game between the student and the perfect opponent, move by move.

use serde::Serialize;

use super::position::{Move, Position};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Player {
    You,
    Agon,
}

impl Player {
    fn other(self) -> Self {
        if self == Self::You { Self::Agon } else { Self::You }
    }
}

/// The student's move from a winning position to a losing one. Agon never allows a second.
pub struct Mistake {
    pub turn: usize,
    pub before: Position,
    pub played: Move,
    pub better: Move,
}

pub struct GameState {
    pub start: Position,
    pub position: Position,
    pub to_move: Player,
    pub could_win: bool,
    pub moves: Vec<(Player, Move)>,
    pub mistake: Option<Mistake>,
}

impl GameState {
    pub fn new(start: Position, agon_starts: bool) -> Self {
        Self {
            position: start.clone(),
            to_move: if agon_starts { Player::Agon } else { Player::You },
            could_win: start.is_winning() != agon_starts,
            start,
            moves: Vec::new(),
            mistake: None,
        }
    }

    /// The number of the student's next move.
    pub fn turn(&self) -> usize {
        self.moves.len() / 2 + 1
    }

    /// `chosen` must be legal. Gives the position before it.
    pub fn play(&mut self, chosen: Move) -> Position {
        let before = self.position.clone();
        self.position.play(chosen);
        if self.to_move == Player::You
            && self.position.is_winning()
            && let Some(better) = before.winning_move()
        {
            self.mistake =
                Some(Mistake { turn: self.turn(), before: before.clone(), played: chosen, better });
        }
        self.moves.push((self.to_move, chosen));
        self.to_move = self.to_move.other();
        before
    }

    /// Nobody while a move is left.
    pub fn winner(&self) -> Option<Player> {
        let winner = if self.position.is_winning() { self.to_move } else { self.to_move.other() };
        self.position.best_move().is_none().then_some(winner)
    }
}
