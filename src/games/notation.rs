//! How positions and moves are shown and typed. A move is typed as the game's problem prints it.

use agon_judge::Message;
use serde::Serialize;

use super::position::{Game, Move, Position};
use crate::messages::msg;

/// A move, with its pile or step numbered as the student sees it.
#[derive(Serialize)]
pub struct NumberedMove {
    from: usize,
    take: u128,
}

impl NumberedMove {
    pub fn of(game: Game, chosen: Move) -> Self {
        Self { from: chosen.from + first_number(game), take: chosen.take }
    }
}

/// Of a pile or a step, as the student counts them.
pub fn first_number(game: Game) -> usize {
    usize::from(game != Game::Staircase)
}

/// The arguments that start a game from this position.
pub fn numbers(position: &Position) -> Vec<String> {
    let most = if let Game::Bachet { most } = position.game { Some(most) } else { None };
    position.piles.iter().chain(&most).map(u128::to_string).collect()
}

pub fn rules(game: Game) -> Message {
    match game {
        Game::Bachet { most } => msg!("play-rules-bachet", most),
        Game::Nim => msg!("play-rules-nim"),
        Game::Misere => msg!("play-rules-misere"),
        Game::Staircase => msg!("play-rules-staircase"),
    }
}

/// How a move is typed.
pub fn form(game: Game) -> Message {
    match game {
        Game::Bachet { .. } => msg!("play-form-bachet"),
        Game::Nim | Game::Misere => msg!("play-form-nim"),
        Game::Staircase => msg!("play-form-staircase"),
    }
}

/// A legal move, or what is wrong with the line.
pub fn parse(position: &Position, line: &str) -> Result<Move, Message> {
    let game = position.game;
    let numbers: Option<Vec<u128>> =
        line.split_whitespace().map(|word| word.parse().ok()).collect();
    let (number, amount) = match (game, numbers.as_deref()) {
        (Game::Bachet { .. }, Some(&[take])) => (1, take),
        (Game::Nim | Game::Misere | Game::Staircase, Some(&[number, amount])) => (number, amount),
        _ => return Err(form(game)),
    };
    let last = position.piles.len() - 1 + first_number(game);
    if !(1..=last as u128).contains(&number) {
        return Err(match game {
            Game::Staircase => msg!("play-no-step", last),
            _ => msg!("play-no-pile", last),
        });
    }
    let from = number as usize - first_number(game);
    let most = position.most_from(from);
    let leaves = matches!(game, Game::Nim | Game::Misere);
    let take = if leaves { most.saturating_sub(amount) } else { amount };
    match game {
        _ if (1..=most).contains(&take) => Ok(Move { from, take }),
        Game::Bachet { .. } => Err(msg!("play-take-range", most)),
        Game::Staircase if most == 0 => Err(msg!("play-step-empty", step = number)),
        Game::Staircase => Err(msg!("play-coins-range", step = number, most)),
        _ if most == 0 => Err(msg!("play-pile-empty", pile = number)),
        _ => Err(msg!("play-leave-range", pile = number, most = most - 1)),
    }
}

pub fn describe(before: &Position, chosen: Move) -> Message {
    let NumberedMove { from, take } = NumberedMove::of(before.game, chosen);
    let change = format!("{} → {}", before.piles[chosen.from], before.piles[chosen.from] - take);
    match before.game {
        Game::Bachet { .. } => msg!("play-move-bachet", take, change),
        Game::Nim | Game::Misere => msg!("play-move-nim", pile = from, change),
        Game::Staircase => msg!("play-move-staircase", take, step = from, below = from - 1),
    }
}

/// Why `played` threw the win away.
pub fn reason(before: &Position, played: Move) -> Message {
    let mut after = before.clone();
    after.play(played);
    let value = after.value();
    match before.game {
        Game::Bachet { most } => msg!("play-why-bachet", cycle = most + 1, value),
        Game::Staircase => msg!("play-why-staircase", value),
        _ if before.is_misere_endgame() => msg!("play-why-misere"),
        _ => msg!("play-why-nim", value),
    }
}
