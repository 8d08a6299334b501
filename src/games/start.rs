//! The games by name, and the position from which one starts.

use agon_judge::{Error, Result};

use super::counts::{parse_counts, require_at_most};
use super::position::{Game, Position};
use crate::messages::msg;

const MOST_PILES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameName {
    Bachet,
    Nim,
    Misere,
    Staircase,
}

impl GameName {
    pub const ALL: [Self; 4] = [Self::Bachet, Self::Nim, Self::Misere, Self::Staircase];

    /// Which is also the id of its problem.
    pub fn id(self) -> &'static str {
        match self {
            Self::Bachet => "bachet",
            Self::Nim => "nim",
            Self::Misere => "misere",
            Self::Staircase => "staircase",
        }
    }

    /// Another spelling of the id.
    pub fn alias(self) -> Option<&'static str> {
        (self == Self::Misere).then_some("misère")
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

    /// The numbers of the first case in an input for the problem of this name.
    pub fn first_case(self, input: &str) -> Option<Vec<u64>> {
        let mut words = input.split_whitespace();
        let mut count = || words.next()?.parse::<usize>().ok().filter(|count| *count > 0);
        let _cases = count()?;
        let length = if self == Self::Bachet { 2 } else { count()? };
        parse_counts(words.take(length)).ok().filter(|numbers| numbers.len() == length)
    }

    pub fn arrange(self, mut piles: Vec<u64>) -> Result<Position> {
        require_at_most(&piles, MOST_PILES)?;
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
