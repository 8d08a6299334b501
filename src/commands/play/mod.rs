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
use crate::app::App;
use crate::games::bout::{Bout, Player, Slip};
use crate::games::duel::Move;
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

struct Duel<'a> {
    app: &'a App,
    bout: Bout,
}

impl Play {
    pub fn run(self, app: &App) -> Result<Status> {
        let start = match self.counterexample {
            true => self.game.counterexample(app)?,
            false => self.game.position(&self.position)?,
        };
        let mut duel = Duel { app, bout: Bout::new(start, self.second) };
        duel.play()?;
        duel.review();
        if app.cancel.is_triggered() {
            return Ok(Status::Interrupted);
        }
        if app.json {
            render::print_json(&Document::of(&duel.bout));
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
        self.tell(&notation::rules(app, self.bout.position.game));
        while let Some(best) = self.bout.position.best_move() {
            let player = self.bout.to_move;
            if player == Player::You || self.bout.moves.is_empty() {
                self.show(&format!("\n{}", notation::board(app, &self.bout.position)));
            }
            let chosen = if player == Player::Agon { Some(best) } else { self.ask(&keyboard) };
            let Some(chosen) = chosen else { return Ok(()) };
            let described = notation::describe(app, &self.bout.play(chosen), chosen);
            self.tell(&match player {
                Player::You => say!(app, "play-you-moved", described = described),
                Player::Agon => say!(app, "play-agon-moved", described = described),
            });
        }
        self.show(&format!("\n{}", notation::board(app, &self.bout.position)));
        Ok(())
    }

    fn ask(&self, keyboard: &Keyboard) -> Option<Move> {
        loop {
            self.show(&(say!(self.app, "play-prompt", number = self.bout.turn()) + " "));
            // Nobody can answer a prompt that was not shown.
            render::output::check().ok()?;
            let line = keyboard.line(&self.app.cancel);
            if line.is_none() || !keyboard.echoes() {
                self.show("\n");
            }
            let line = line.filter(|line| !matches!(line.trim(), "q" | "quit"))?;
            match notation::parse(&self.bout.position, &line) {
                Ok(chosen) => return Some(chosen),
                Err(fault) => self.tell(&text::safe(&fault.text(self.app.locale))),
            }
        }
    }

    fn review(&self) {
        let (app, winner) = (self.app, self.bout.winner());
        self.show("\n");
        self.tell(&match winner {
            Some(Player::You) => say!(app, "play-you-win"),
            Some(Player::Agon) => say!(app, "play-agon-wins"),
            None => say!(app, "play-unfinished"),
        });
        match &self.bout.slip {
            Some(Slip { number, before, played, better }) => {
                let describe = |chosen: &Move| notation::describe(app, before, *chosen);
                self.tell(&say!(app, "play-slip", number = number));
                self.show(&format!("\n{}\n", notation::board(app, before)));
                self.tell(&say!(app, "play-slip-played", described = describe(played)));
                self.tell(&say!(app, "play-slip-better", described = describe(better)));
                self.tell(&notation::reason(app, before, *played));
            }
            None if !self.bout.could_win => self.tell(&say!(app, "play-lost-from-start")),
            None if winner.is_none() => self.tell(&say!(app, "play-still-winning")),
            None => {}
        }
    }
}
