//! `agon play`: a game against a perfect opponent, and then the move that lost it.

mod document;
mod keyboard;
mod notation;
mod start;

use agon_judge::Result;
use clap::Args;
use serde::Serialize;

use self::document::Document;
use self::keyboard::Keyboard;
use self::start::Name;
use super::Status;
use crate::app::App;
use crate::games::duel::{Move, Position};
use crate::messages::say;
use crate::render::{self, text};

#[derive(Args)]
pub struct Play {
    /// The game
    game: Name,
    /// Up to 1000 piles or steps, each of 0 to 10^18; for bachet, the stones and the largest take
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    position: Vec<String>,
    /// Start from the last counterexample found for the problem of this name
    #[arg(long, conflicts_with = "position")]
    counterexample: bool,
    /// Let Agon move first
    #[arg(long)]
    second: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Player {
    You,
    Agon,
}

impl Player {
    fn other(self) -> Self {
        if self == Self::You { Self::Agon } else { Self::You }
    }
}

/// The student's move from a winning position to a losing one. Agon never allows a second.
struct Slip {
    number: usize,
    before: Position,
    played: Move,
    better: Move,
}

struct Duel<'a> {
    app: &'a App,
    start: Position,
    position: Position,
    could_win: bool,
    moves: Vec<(Player, Move)>,
    slip: Option<Slip>,
}

impl Play {
    pub fn run(self, app: &App) -> Result<Status> {
        let start = match self.counterexample {
            true => self.game.counterexample(app)?,
            false => self.game.position(&self.position)?,
        };
        let could_win = start.is_winning() != self.second;
        let position = start.clone();
        let mut duel = Duel { app, start, position, could_win, moves: Vec::new(), slip: None };
        let winner = duel.play(if self.second { Player::Agon } else { Player::You })?;
        duel.review(winner);
        if app.cancel.is_triggered() {
            return Ok(Status::Interrupted);
        }
        if app.json {
            render::print_json(&Document::of(&duel, winner));
        }
        Ok(Status::Done)
    }
}

impl Duel<'_> {
    /// Under `--json`, standard output is kept for the document.
    fn show(&self, text: &str) {
        if self.app.json { render::print_error(text) } else { render::print(text) }
    }

    fn tell(&self, sentence: &str) {
        self.show(&text::wrapped(sentence, ""));
    }

    /// The winner, unless the student leaves.
    fn play(&mut self, mut player: Player) -> Result<Option<Player>> {
        let (app, keyboard) = (self.app, Keyboard::open()?);
        self.tell(&notation::rules(app, self.position.game));
        while let Some(best) = self.position.best_move() {
            if player == Player::You || self.moves.is_empty() {
                self.show(&format!("\n{}", notation::board(app, &self.position)));
            }
            let chosen = if player == Player::Agon { Some(best) } else { self.ask(&keyboard) };
            let Some(chosen) = chosen else { return Ok(None) };
            let (before, number) = (self.position.clone(), self.turn());
            let described = notation::describe(app, &before, chosen);
            self.position.play(chosen);
            self.moves.push((player, chosen));
            self.tell(&match player {
                Player::You => say!(app, "play-you-moved", described = described),
                Player::Agon => say!(app, "play-agon-moved", described = described),
            });
            if player == Player::You && before.is_winning() && self.position.is_winning() {
                self.slip = Some(Slip { number, before, played: chosen, better: best });
            }
            player = player.other();
        }
        self.show(&format!("\n{}", notation::board(app, &self.position)));
        Ok(Some(if self.position.is_winning() { player } else { player.other() }))
    }

    /// The number of the student's next move.
    fn turn(&self) -> usize {
        self.moves.len() / 2 + 1
    }

    fn ask(&self, keyboard: &Keyboard) -> Option<Move> {
        loop {
            self.show(&(say!(self.app, "play-prompt", number = self.turn()) + " "));
            let line = keyboard.line(&self.app.cancel);
            if line.is_none() || !keyboard.echoes() {
                self.show("\n");
            }
            let line = line.filter(|line| !matches!(line.trim(), "q" | "quit"))?;
            match notation::parse(&self.position, &line) {
                Ok(chosen) => return Some(chosen),
                Err(fault) => self.tell(&text::safe(&fault.text(self.app.locale))),
            }
        }
    }

    fn review(&self, winner: Option<Player>) {
        let app = self.app;
        self.show("\n");
        self.tell(&match winner {
            Some(Player::You) => say!(app, "play-you-win"),
            Some(Player::Agon) => say!(app, "play-agon-wins"),
            None => say!(app, "play-unfinished"),
        });
        match &self.slip {
            Some(Slip { number, before, played, better }) => {
                let describe = |chosen: &Move| notation::describe(app, before, *chosen);
                self.tell(&say!(app, "play-slip", number = number));
                self.show(&format!("\n{}\n", notation::board(app, before)));
                self.tell(&say!(app, "play-slip-played", described = describe(played)));
                self.tell(&say!(app, "play-slip-better", described = describe(better)));
                self.tell(&notation::reason(app, before, *played));
            }
            None if !self.could_win => self.tell(&say!(app, "play-lost-from-start")),
            None if winner.is_none() => self.tell(&say!(app, "play-still-winning")),
            None => {}
        }
    }
}
