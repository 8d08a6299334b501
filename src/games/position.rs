//! The games that can be played, each solved by its formula, so that a pile may be of any size.

use super::counts::nim_sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    Bachet { most: u128 },
    Nim,
    Misere,
    Staircase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of a pile or step.
    pub from: usize,
    pub take: u128,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub game: Game,
    /// Wider than the input, because many full steps can gather on one.
    pub piles: Vec<u128>,
}

impl Position {
    /// A move may take from one to this many.
    pub fn most_from(&self, from: usize) -> u128 {
        match self.game {
            Game::Bachet { most } => self.piles[from].min(most),
            Game::Staircase if from == 0 => 0,
            _ => self.piles[from],
        }
    }

    /// `chosen` must be legal.
    pub fn play(&mut self, chosen: Move) {
        self.piles[chosen.from] -= chosen.take;
        if self.game == Game::Staircase {
            self.piles[chosen.from - 1] += chosen.take;
        }
    }

    /// The Grundy number; in misère Nim, the nim-sum.
    pub fn value(&self) -> u128 {
        let piles = self.piles.iter().copied();
        match self.game {
            Game::Bachet { most } => self.piles[0] % (most + 1),
            Game::Nim | Game::Misere => nim_sum(piles),
            Game::Staircase => nim_sum(piles.skip(1).step_by(2)),
        }
    }

    fn big_piles(&self) -> usize {
        self.piles.iter().filter(|pile| **pile > 1).count()
    }

    /// Whether the right move is to leave an odd number of ones, whatever the nim-sum.
    pub fn is_misere_endgame(&self) -> bool {
        self.game == Game::Misere && self.big_piles() <= 1
    }

    /// For the player to move.
    pub fn is_winning(&self) -> bool {
        let is_reversed = self.game == Game::Misere && self.big_piles() == 0;
        (self.value() != 0) != is_reversed
    }

    pub fn winning_move(&self) -> Option<Move> {
        let value = self.value();
        let big_piles = self.big_piles();
        let take_from = |from: usize| {
            let pile = self.piles[from];
            match self.game {
                Game::Bachet { .. } => Some(value),
                Game::Staircase if from.is_multiple_of(2) => None,
                Game::Misere if big_piles == usize::from(pile > 1) => {
                    pile.checked_sub(pile ^ value ^ 1)
                }
                _ => pile.checked_sub(pile ^ value),
            }
        };
        (0..self.piles.len())
            .filter_map(|from| Some(Move { from, take: take_from(from)? }))
            .find(|found| found.take > 0)
    }

    /// A winning move, or else a large one: taking single stones from a huge pile would never let
    /// the winner finish. There is none when the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.winning_move().or_else(|| {
            let from = (0..self.piles.len()).max_by_key(|from| self.most_from(*from))?;
            let most = self.most_from(from);
            let take = if self.game == Game::Staircase { most } else { most.div_ceil(2) };
            (take > 0).then_some(Move { from, take })
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn options(position: &Position) -> Vec<(Move, Position)> {
        let mut options = Vec::new();
        for from in 0..position.piles.len() {
            for take in 1..=position.most_from(from) {
                let mut next = position.clone();
                next.play(Move { from, take });
                options.push((Move { from, take }, next));
            }
        }
        options
    }

    fn wins(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
        if let Some(answer) = known.get(position) {
            return *answer;
        }
        let options = options(position);
        let answer = (options.is_empty() && position.game == Game::Misere)
            || options.iter().any(|(_, next)| !wins(next, known));
        known.insert(position.clone(), answer);
        answer
    }

    #[test]
    fn the_opponent_agrees_with_the_game_tree() {
        let bachet = (0..150)
            .map(|n| Position { game: Game::Bachet { most: 1 + n % 5 }, piles: vec![n / 5] });
        let others = [Game::Nim, Game::Misere, Game::Staircase].into_iter().flat_map(|game| {
            let piles = |n: u128| (0..5).map(|place| n / 5u128.pow(place) % 5).collect();
            (0..3125).map(move |n| Position { game, piles: piles(n) })
        });
        let known = &mut HashMap::new();
        for position in bachet.chain(others) {
            let options = options(&position);
            let is_winning = wins(&position, known);
            assert_eq!(position.is_winning(), is_winning, "{position:?}");
            assert_eq!(position.best_move().is_none(), options.is_empty(), "{position:?}");
            if let Some(best) = position.best_move() {
                let (_, next) = options.iter().find(|(legal, _)| *legal == best).unwrap();
                assert_eq!(wins(next, known), !is_winning, "{position:?}");
                assert_eq!(position.winning_move().is_some(), is_winning, "{position:?}");
            }
        }
    }
}
