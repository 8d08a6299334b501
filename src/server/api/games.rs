//! The perfect opponent and the Grundy tables. Counts of stones travel as text, because a
//! browser's numbers are exact only up to 2^53.

use agon_judge::Error;
use axum::extract::{Path, Query};
use axum::response::Response;
use clap::ValueEnum;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::commands::grundy::{Answer, page};
use crate::cli::commands::play::notation;
use crate::cli::commands::play::start::Name;
use crate::games::parse_counts;
use crate::games::position::{Move, Position};
use crate::games::solved::{ALWAYS_TABULATED, Solved};
use crate::games::state::{GameState, Player, Slip};
use crate::messages::msg;
use crate::server::context::{Body, Context};
use crate::server::refusal::{Outcome, Refusal};
use crate::service::context::App;

const MOST_MOVES: usize = 5000;

/// The server keeps no game: the opponent always answers the same moves in the same way.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Game {
    position: String,
    /// An input for the problem of the game's name, whose first case is the position.
    input: Option<String>,
    second: bool,
    /// The student's, as `agon play` reads them.
    moves: Vec<String>,
}

#[derive(Deserialize)]
pub struct Table {
    game: String,
    #[serde(default)]
    piles: String,
    up_to: Option<u16>,
}

pub async fn play(context: Context, Path(name): Path<String>, body: Body) -> Response {
    context
        .json(move |Context { app, .. }| {
            let unknown = |_| Refusal::missing(msg!("serve-no-game", name = name));
            replay(app, Name::from_str(&name, false).map_err(unknown)?, &body.read()?)
        })
        .await
}

fn replay(app: &App, name: Name, game: &Game) -> Outcome<Value> {
    let numbers = match &game.input {
        Some(input) => {
            texts(&name.first_case(input).ok_or_else(|| Error::user(msg!("serve-no-position")))?)
        }
        None => game.position.split_whitespace().map(String::from).collect(),
    };
    if game.moves.len() > MOST_MOVES {
        return Err(Error::user(msg!("serve-too-many-moves", limit = MOST_MOVES)).into());
    }
    let mut state = GameState::new(name.position(&numbers)?, game.second);
    let (mut typed, mut moves) = (game.moves.iter(), Vec::new());
    loop {
        let player = state.to_move;
        let chosen = match state.position.best_move().filter(|_| player == Player::Agon) {
            Some(best) => best,
            None => match typed.next() {
                Some(line) => notation::parse(&state.position, line).map_err(Error::user)?,
                None => break,
            },
        };
        let mut played = written(app, &state.play(chosen), chosen);
        played["player"] = json!(player);
        moves.push(played);
    }
    let slip = state.slip.as_ref().map(|Slip { number, before, played, better }| {
        json!({
            "turn": number,
            "position": texts(&before.piles),
            "played": written(app, before, *played),
            "better": written(app, before, *better),
            "reason": notation::reason(app, before, *played),
        })
    });
    Ok(json!({
        "start": notation::numbers(&state.start).join(" "),
        "position": texts(&state.position.piles),
        "value": state.position.value().to_string(),
        "could_win": state.could_win,
        "moves": moves,
        "winner": state.winner(),
        "lost_at": slip,
    }))
}

fn texts(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}

fn written(app: &App, before: &Position, chosen: Move) -> Value {
    let text = notation::describe(app, before, chosen);
    json!({ "index": chosen.from, "take": chosen.take.to_string(), "text": text })
}

/// What `grundy --json` prints, with the working in words.
pub async fn grundy(context: Context, Query(table): Query<Table>) -> Response {
    context
        .json(move |Context { app, .. }| {
            if table.up_to.is_some_and(|last| last > ALWAYS_TABULATED) {
                return Err(
                    Error::user(msg!("usage-range", min = 0, max = ALWAYS_TABULATED)).into()
                );
            }
            let game = Solved::of(table.game.trim())?;
            let answer =
                Answer::of(&game, parse_counts(table.piles.split_whitespace())?, table.up_to)?;
            let mut document = json!(answer);
            for (index, row) in answer.table.iter().enumerate() {
                document["table"][index]["steps"] = page::steps(&game, row).into();
            }
            document["summary"] = page::period(app, &game).into();
            numbers_to_text(&mut document["position"]);
            Ok(document)
        })
        .await
}

fn numbers_to_text(value: &mut Value) {
    match value {
        Value::Number(number) => *value = number.to_string().into(),
        Value::Array(items) => items.iter_mut().for_each(numbers_to_text),
        Value::Object(fields) => fields.values_mut().for_each(numbers_to_text),
        _ => {}
    }
}
