//! `agon play`: a game against a perfect opponent, and then the move that lost it.

mod document;
mod keyboard;
pub mod notation;
pub mod start;

use agon_judge::Result;
use clap::Args;

use self::document::Document;
use self::keyboard::Keyboard;
use self::start::Name;
use super::Status;
use crate::cli::render::{self, text};
use crate::games::position::Move;
use crate::games::state::{GameState, Player, Slip};
use crate::messages::say;
use crate::service::context::App;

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

struct Duel<'a> {
    app: &'a App,
    state: GameState,
}

impl Play {
    pub fn run(self, app: &App) -> Result<Status> {
        let start = match self.counterexample {
            true => self.game.counterexample(app)?,
            false => self.game.position(&self.position)?,
        };
        let mut duel = Duel { app, state: GameState::new(start, self.second) };
        duel.play()?;
        duel.review();
        if app.cancel.is_triggered() {
            return Ok(Status::Interrupted);
        }
        if app.json {
            render::print_json(&Document::of(&duel.state));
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

    /// To the end, unless the student leaves.
    fn play(&mut self) -> Result<()> {
        let (app, keyboard) = (self.app, Keyboard::open()?);
        self.tell(&notation::rules(app, self.state.position.game));
        while let Some(best) = self.state.position.best_move() {
            let player = self.state.to_move;
            if player == Player::You || self.state.moves.is_empty() {
                self.show(&format!("\n{}", notation::board(app, &self.state.position)));
            }
            let chosen = if player == Player::Agon { Some(best) } else { self.ask(&keyboard) };
            let Some(chosen) = chosen else { return Ok(()) };
            let described = notation::describe(app, &self.state.play(chosen), chosen);
            self.tell(&match player {
                Player::You => say!(app, "play-you-moved", described = described),
                Player::Agon => say!(app, "play-agon-moved", described = described),
            });
        }
        self.show(&format!("\n{}", notation::board(app, &self.state.position)));
        Ok(())
    }

    fn ask(&self, keyboard: &Keyboard) -> Option<Move> {
        loop {
            self.show(&(say!(self.app, "play-prompt", number = self.state.turn()) + " "));
            // Nobody can answer a prompt that was not shown.
            render::output::check().ok()?;
            let line = keyboard.line(&self.app.cancel);
            if line.is_none() || !keyboard.echoes() {
                self.show("\n");
            }
            let line = line.filter(|line| !matches!(line.trim(), "q" | "quit"))?;
            match notation::parse(&self.state.position, &line) {
                Ok(chosen) => return Some(chosen),
                Err(fault) => self.tell(&text::safe(&fault.text(self.app.locale))),
            }
        }
    }

    fn review(&self) {
        let (app, winner) = (self.app, self.state.winner());
        self.show("\n");
        self.tell(&match winner {
            Some(Player::You) => say!(app, "play-you-win"),
            Some(Player::Agon) => say!(app, "play-agon-wins"),
            None => say!(app, "play-unfinished"),
        });
        match &self.state.slip {
            Some(Slip { number, before, played, better }) => {
                let describe = |chosen: &Move| notation::describe(app, before, *chosen);
                self.tell(&say!(app, "play-slip", number = number));
                self.show(&format!("\n{}\n", notation::board(app, before)));
                self.tell(&say!(app, "play-slip-played", described = describe(played)));
                self.tell(&say!(app, "play-slip-better", described = describe(better)));
                self.tell(&notation::reason(app, before, *played));
            }
            None if !self.state.could_win => self.tell(&say!(app, "play-lost-from-start")),
            None if winner.is_none() => self.tell(&say!(app, "play-still-winning")),
            None => {}
        }
    }
}
