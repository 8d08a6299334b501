//! How positions and moves are shown and typed. A move is typed as the game's problem prints it.

use agon_judge::Message;
use serde::Serialize;

use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text;
use crate::games::position::{Game, Move, Position};
use crate::messages::{msg, say};
use crate::service::context::App;

/// Room for the indent and the longest row title.
const MARGIN: usize = 12;

/// A move, with its pile or step numbered as the student sees it.
#[derive(Serialize)]
pub struct Written {
    from: usize,
    take: u128,
}

impl Written {
    pub fn of(game: Game, chosen: Move) -> Self {
        Self { from: chosen.from + first_number(game), take: chosen.take }
    }
}

fn first_number(game: Game) -> usize {
    usize::from(game != Game::Staircase)
}

/// The arguments that start a game from this position.
pub fn numbers(position: &Position) -> Vec<String> {
    let most = if let Game::Bachet { most } = position.game { Some(most) } else { None };
    position.piles.iter().chain(&most).map(u128::to_string).collect()
}

pub fn rules(app: &App, game: Game) -> String {
    let rules = match game {
        Game::Bachet { most } => say!(app, "play-rules-bachet", most = most),
        Game::Nim => say!(app, "play-rules-nim"),
        Game::Misere => say!(app, "play-rules-misere"),
        Game::Staircase => say!(app, "play-rules-staircase"),
    };
    format!("{rules}\n{} {}", text::safe(&form(game).text(app.locale)), say!(app, "play-quit"))
}

fn form(game: Game) -> Message {
    match game {
        Game::Bachet { .. } => msg!("play-form-bachet"),
        Game::Nim | Game::Misere => msg!("play-form-nim"),
        Game::Staircase => msg!("play-form-staircase"),
    }
}

pub fn board(app: &App, position: &Position) -> String {
    let Position { game, piles } = position;
    let titles = match game {
        Game::Bachet { .. } => return format!("  {}  {}\n", say!(app, "games-stones"), piles[0]),
        Game::Nim | Game::Misere => [say!(app, "games-pile"), say!(app, "games-stones")],
        Game::Staircase => [say!(app, "play-step"), say!(app, "play-coins")],
    };
    let widest = piles.iter().copied().fold(piles.len() as u128, u128::max).to_string().len();
    let across = ((text::width() - MARGIN) / (widest + 2)).max(1);
    let mut table = Table::indented().right_align(1..=across);
    for (first, chunk) in (first_number(*game)..).step_by(across).zip(piles.chunks(across)) {
        let numbers = (first..first + chunk.len()).map(|number| paint(FAINT, &number.to_string()));
        table.row([paint(FAINT, &titles[0])].into_iter().chain(numbers));
        table.row([titles[1].clone()].into_iter().chain(chunk.iter().map(u128::to_string)));
    }
    table.to_string()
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
            Game::Staircase => msg!("play-no-step", last = last),
            _ => msg!("play-no-pile", last = last),
        });
    }
    let from = number as usize - first_number(game);
    let most = position.most_from(from);
    let leaves = matches!(game, Game::Nim | Game::Misere);
    let take = if leaves { most.saturating_sub(amount) } else { amount };
    match game {
        _ if (1..=most).contains(&take) => Ok(Move { from, take }),
        Game::Bachet { .. } => Err(msg!("play-take-range", most = most)),
        Game::Staircase if most == 0 => Err(msg!("play-step-empty", step = number)),
        Game::Staircase => Err(msg!("play-coins-range", step = number, most = most)),
        _ if most == 0 => Err(msg!("play-pile-empty", pile = number)),
        _ => Err(msg!("play-leave-range", pile = number, most = most - 1)),
    }
}

pub fn describe(app: &App, before: &Position, chosen: Move) -> String {
    let Written { from, take } = Written::of(before.game, chosen);
    let change = format!("{} → {}", before.piles[chosen.from], before.piles[chosen.from] - take);
    match before.game {
        Game::Bachet { .. } => say!(app, "play-move-bachet", take = take, change = change),
        Game::Nim | Game::Misere => say!(app, "play-move-nim", pile = from, change = change),
        Game::Staircase => {
            say!(app, "play-move-staircase", take = take, step = from, below = from - 1)
        }
    }
}

/// Why `played` threw the win away.
pub fn reason(app: &App, before: &Position, played: Move) -> String {
    let mut after = before.clone();
    after.play(played);
    let value = after.value();
    match before.game {
        Game::Bachet { most } => say!(app, "play-why-bachet", cycle = most + 1, value = value),
        Game::Staircase => say!(app, "play-why-staircase", value = value),
        _ if before.is_misere_endgame() => say!(app, "play-why-misere"),
        _ => say!(app, "play-why-nim", value = value),
    }
}
