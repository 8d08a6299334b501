//! `agon play`: a game against a perfect opponent, and then the move that lost it.

mod document;
mod keyboard;

use std::io::{self, IsTerminal};

use agon_judge::{Message, Result};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use self::document::Document;
use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::table::Table;
use crate::cli::render::{self, Ui, text};
use crate::games::notation;
use crate::games::position::{Game, Move, Position};
use crate::games::start::GameName;
use crate::games::state::{GameState, Mistake, Player};
use crate::messages::{msg, safe, say};
use crate::service::context::Context;
use crate::service::games;

/// Room for the indent and the longest row title.
const MARGIN: usize = 12;

#[derive(Args)]
pub struct Play {
    /// The game
    game: GameName,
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

impl ValueEnum for GameName {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()).aliases(self.alias()))
    }
}

/// A game that is played at the keyboard.
struct Dialogue {
    ui: Ui,
    state: GameState,
}

impl Play {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let start = if self.counterexample {
            games::counterexample(context, self.game)?
        } else {
            self.game.position(&self.position)?
        };
        let mut dialogue = Dialogue { ui, state: GameState::new(start, self.second) };
        let typed = keyboard::lines()?;
        dialogue.play(&|| context.receive(&typed));
        dialogue.review();
        if context.cancel.is_triggered() {
            return Ok(Status::Interrupted);
        }
        if ui.json {
            render::print_json(&Document::of(&dialogue.state));
        }
        Ok(Status::Done)
    }
}

impl Dialogue {
    /// Under `--json`, standard output is kept for the document.
    fn show(&self, text: &str) {
        if self.ui.json { render::print_error(text) } else { render::print(text) }
    }

    fn tell(&self, sentence: Message) {
        self.show(&text::wrapped(&safe(&sentence.text(self.ui.locale)), ""));
    }

    /// To the end, unless the student leaves.
    fn play(&mut self, read_line: &dyn Fn() -> Option<String>) {
        let ui = self.ui;
        let game = self.state.position.game;
        self.tell(notation::rules(game));
        let form = notation::form(game).text(ui.locale);
        self.show(&text::wrapped(&format!("{form} {}", say!(ui, "play-quit")), ""));
        while let Some(best) = self.state.position.best_move() {
            let player = self.state.to_move;
            if player == Player::You || self.state.moves.is_empty() {
                self.show(&format!("\n{}", board(ui, &self.state.position)));
            }
            let chosen = if player == Player::Agon { Some(best) } else { self.ask(read_line) };
            let Some(chosen) = chosen else { return };
            let described = notation::describe(&self.state.play(chosen), chosen).text(ui.locale);
            self.tell(match player {
                Player::You => msg!("play-you-moved", described),
                Player::Agon => msg!("play-agon-moved", described),
            });
        }
        self.show(&format!("\n{}", board(ui, &self.state.position)));
    }

    fn ask(&self, read_line: &dyn Fn() -> Option<String>) -> Option<Move> {
        loop {
            self.show(&(say!(self.ui, "play-prompt", number = self.state.turn()) + " "));
            // Nobody can answer a prompt that was not shown.
            render::output::check().ok()?;
            let line = read_line();
            // A terminal has shown the line break that was typed.
            if line.is_none() || !io::stdin().is_terminal() {
                self.show("\n");
            }
            let line = line.filter(|line| !matches!(line.trim(), "q" | "quit"))?;
            match notation::parse(&self.state.position, &line) {
                Ok(chosen) => return Some(chosen),
                Err(fault) => self.tell(fault),
            }
        }
    }

    fn review(&self) {
        let winner = self.state.winner();
        self.show("\n");
        self.tell(match winner {
            Some(Player::You) => msg!("play-you-win"),
            Some(Player::Agon) => msg!("play-agon-wins"),
            None => msg!("play-unfinished"),
        });
        match &self.state.mistake {
            Some(Mistake { turn, before, played, better }) => {
                let describe = |chosen| notation::describe(before, chosen).text(self.ui.locale);
                self.tell(msg!("play-slip", number = turn));
                self.show(&format!("\n{}\n", board(self.ui, before)));
                self.tell(msg!("play-slip-played", described = describe(*played)));
                self.tell(msg!("play-slip-better", described = describe(*better)));
                self.tell(notation::reason(before, *played));
            }
            None if !self.state.could_win => self.tell(msg!("play-lost-from-start")),
            None if winner.is_none() => self.tell(msg!("play-still-winning")),
            None => {}
        }
    }
}

fn board(ui: Ui, position: &Position) -> String {
    let Position { game, piles } = position;
    let titles = match game {
        Game::Bachet { .. } => return format!("  {}  {}\n", say!(ui, "games-stones"), piles[0]),
        Game::Nim | Game::Misere => [say!(ui, "games-pile"), say!(ui, "games-stones")],
        Game::Staircase => [say!(ui, "play-step"), say!(ui, "play-coins")],
    };
    let widest = piles.iter().copied().fold(piles.len() as u128, u128::max).to_string().len();
    let across = ((text::width() - MARGIN) / (widest + 2)).max(1);
    let mut table = Table::indented().right_align(1..=across);
    for (first, chunk) in
        (notation::first_number(*game)..).step_by(across).zip(piles.chunks(across))
    {
        let numbers = (first..first + chunk.len()).map(|number| paint(FAINT, &number.to_string()));
        table.row([paint(FAINT, &titles[0])].into_iter().chain(numbers));
        table.row([titles[1].clone()].into_iter().chain(chunk.iter().map(u128::to_string)));
    }
    table.to_string()
}
