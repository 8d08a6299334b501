//! The perfect opponent and the Grundy tables, for a caller that keeps no game. Counts of stones
//! are text in these views, because a browser's numbers are exact only up to 2^53.

use agon_judge::{Error, Locale, Result};
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::counterexamples;
use super::refusal::{Reason, Refusable};
use crate::games::counts::{abridged, parse_counts};
use crate::games::grundy::{self, Analysis, GrundyRow, Working};
use crate::games::notation;
use crate::games::period::Period;
use crate::games::position::{Move, Position};
use crate::games::solved::{ALWAYS_TABULATED, Solved, WinningMove};
use crate::games::start::GameName;
use crate::games::state::{GameState, Mistake, Player};
use crate::messages::msg;

const MOST_MOVES: usize = 5000;

/// A whole game so far: the opponent always answers the same moves in the same way.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Replay {
    position: String,
    /// An input for the problem of the game's name, whose first case is the position.
    input: Option<String>,
    second: bool,
    /// The student's, as `agon play` reads them.
    moves: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    start: String,
    position: Vec<String>,
    value: String,
    could_win: bool,
    moves: Vec<PlayedMove>,
    winner: Option<Player>,
    lost_at: Option<MistakeView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedMove {
    player: Player,
    #[serde(flatten)]
    played: MoveView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MoveView {
    index: usize,
    take: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeView {
    turn: usize,
    position: Vec<String>,
    played: MoveView,
    better: MoveView,
    reason: String,
}

#[derive(Deserialize)]
pub struct GrundyQuestion {
    game: String,
    #[serde(default)]
    piles: String,
    up_to: Option<String>,
}

/// What `grundy --json` prints, with the working in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GrundyView {
    table: Vec<ExplainedRow>,
    period: Option<Period>,
    summary: String,
    position: Option<Working<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExplainedRow {
    steps: String,
    #[serde(flatten)]
    row: GrundyRow,
}

pub fn by_name(name: &str) -> Refusable<GameName> {
    let found =
        GameName::ALL.into_iter().find(|game| game.id() == name || game.alias() == Some(name));
    found.ok_or_else(|| Reason::Missing.because(msg!("serve-no-game", name)))
}

/// The position of the last counterexample that was found for the game's problem.
pub fn counterexample(context: &Context, game: GameName) -> Result<Position> {
    let problem = game.id();
    let none = || Error::user(msg!("play-no-counterexample", problem));
    let input = counterexamples::saved(context, problem).latest().ok_or_else(none)?;
    let bad = || Error::user(msg!("play-counterexample-bad", problem));
    game.arrange(game.first_case(&input).ok_or_else(bad)?)
}

pub fn replay(name: GameName, game: &Replay, locale: Locale) -> Result<GameView> {
    let no_position = || Error::user(msg!("serve-no-position"));
    let numbers = match &game.input {
        Some(input) => texts(&name.first_case(input).ok_or_else(no_position)?),
        None => game.position.split_whitespace().map(String::from).collect(),
    };
    if game.moves.len() > MOST_MOVES {
        return Err(Error::user(msg!("serve-too-many-moves", limit = MOST_MOVES)));
    }
    let mut state = GameState::new(name.position(&numbers)?, game.second);
    let mut typed = game.moves.iter();
    let mut moves = Vec::new();
    loop {
        let player = state.to_move;
        let chosen = match state.position.best_move().filter(|_| player == Player::Agon) {
            Some(best) => best,
            None => match typed.next() {
                Some(line) => notation::parse(&state.position, line).map_err(Error::user)?,
                None => break,
            },
        };
        let before = state.play(chosen);
        moves.push(PlayedMove { player, played: MoveView::of(&before, chosen, locale) });
    }
    Ok(GameView {
        start: notation::numbers(&state.start).join(" "),
        position: texts(&state.position.piles),
        value: state.position.value().to_string(),
        could_win: state.could_win,
        moves,
        winner: state.winner(),
        lost_at: state.mistake.map(|Mistake { turn, before, played, better }| MistakeView {
            turn,
            position: texts(&before.piles),
            played: MoveView::of(&before, played, locale),
            better: MoveView::of(&before, better, locale),
            reason: notation::reason(&before, played).text(locale),
        }),
    })
}

impl MoveView {
    fn of(before: &Position, chosen: Move, locale: Locale) -> Self {
        let text = notation::describe(before, chosen).text(locale);
        Self { index: chosen.from, take: chosen.take.to_string(), text }
    }
}

pub fn explain(question: &GrundyQuestion, locale: Locale) -> Result<GrundyView> {
    let GrundyQuestion { game, piles, up_to } = question;
    let up_to = up_to.as_deref().map(last_row).transpose()?;
    let game = Solved::of(game)?;
    let analysis = Analysis::of(&game, parse_counts(piles.split_whitespace())?, up_to)?;
    let explained = |row| ExplainedRow { steps: grundy::steps(&game, &row), row };
    let move_as_text = |found: &WinningMove| WinningMove {
        pile: found.pile.to_string(),
        take: found.take.to_string(),
        leaves: texts(&found.leaves),
        more: found.more.to_string(),
    };
    Ok(GrundyView {
        table: analysis.table.into_iter().map(explained).collect(),
        period: analysis.period,
        summary: grundy::period(&game, locale),
        position: analysis.position.map(|working| Working {
            piles: texts(&working.piles),
            grundy: texts(&working.grundy),
            nim_sum: working.nim_sum.to_string(),
            winning_moves: working.winning_moves.iter().map(move_as_text).collect(),
        }),
    })
}

fn last_row(text: &str) -> Result<u16> {
    let bad = || msg!("serve-last-row-bad", text = abridged(text), limit = ALWAYS_TABULATED);
    let last = text.parse().ok().filter(|last| *last <= ALWAYS_TABULATED);
    last.ok_or_else(|| Error::user(bad()))
}

fn texts(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}
