//! The first position: from the arguments, or from a saved counterexample.

use agon_judge::{Error, Result};
use clap::ValueEnum;

use crate::games::parse_counts;
use crate::games::position::{Game, Position};
use crate::messages::msg;
use crate::record::counterexamples::Saved;
use crate::service::context::App;

const MOST_PILES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Name {
    Bachet,
    Nim,
    #[value(alias = "misère")]
    Misere,
    Staircase,
}

impl Name {
    fn problem(self) -> &'static str {
        match self {
            Self::Bachet => "bachet",
            Self::Nim => "nim",
            Self::Misere => "misere",
            Self::Staircase => "staircase",
        }
    }

    /// Without any words, a position from the lessons that the first player wins.
    pub fn position(self, words: &[String]) -> Result<Position> {
        self.arrange(match self {
            _ if !words.is_empty() => parse_counts(words)?,
            Self::Bachet => vec![10, 3],
            Self::Nim | Self::Misere => vec![3, 5, 7],
            Self::Staircase => vec![2, 3, 1, 4, 5],
        })
    }

    pub fn counterexample(self, app: &App) -> Result<Position> {
        let problem = self.problem();
        let input = Saved::of(app, problem).inputs().into_iter().next();
        let input =
            input.ok_or_else(|| Error::user(msg!("play-no-counterexample", problem = problem)))?;
        let numbers = self
            .first_case(&input)
            .ok_or_else(|| Error::user(msg!("play-counterexample-bad", problem = problem)))?;
        self.arrange(numbers)
    }

    /// The numbers of the first case in an input for the problem of this name.
    pub fn first_case(self, input: &str) -> Option<Vec<u64>> {
        let mut words = input.split_whitespace();
        let mut count = || words.next()?.parse::<usize>().ok().filter(|count| *count > 0);
        let _cases = count()?;
        let length = if self == Self::Bachet { 2 } else { count()? };
        parse_counts(words.take(length)).ok().filter(|numbers| numbers.len() == length)
    }

    fn arrange(self, mut piles: Vec<u64>) -> Result<Position> {
        if piles.len() > MOST_PILES {
            let count = piles.len();
            return Err(Error::user(msg!("games-too-many", count = count, limit = MOST_PILES)));
        }
        let game = match (self, &piles[..]) {
            (Self::Bachet, &[_, most]) if most > 0 => {
                piles.truncate(1);
                Game::Bachet { most: most.into() }
            }
            (Self::Bachet, _) => return Err(Error::user(msg!("play-bachet-numbers"))),
            (Self::Nim, _) => Game::Nim,
            (Self::Misere, _) => Game::Misere,
            (Self::Staircase, _) => Game::Staircase,
        };
        Ok(Position { game, piles: piles.into_iter().map(u128::from).collect() })
    }
}
