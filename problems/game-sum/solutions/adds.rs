//! Wrong: adds the Grundy numbers.

use std::io::{self, BufWriter, Write};

enum Rule {
    Nim,
    Bachet { limit: u128 },
    Powers,
    Half,
}

struct Pile {
    rule: Rule,
    stones: u128,
}

impl Pile {
    fn parse(line: &str) -> Self {
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let rule = match words[0] {
            "NIM" => Rule::Nim,
            "BACHET" => Rule::Bachet { limit: words[2].parse().unwrap() },
            "POWERS" => Rule::Powers,
            _ => Rule::Half,
        };
        Self { rule, stones: words[1].parse().unwrap() }
    }

    fn grundy(&self) -> u128 {
        match self.rule {
            Rule::Nim => self.stones,
            Rule::Bachet { limit } => self.stones % (limit + 1),
            Rule::Powers => self.stones % 3,
            Rule::Half => {
                // g(2m + 1) = g(m) and g(2m) = m.
                let mut stones = self.stones;
                while stones % 2 == 1 {
                    stones /= 2;
                }
                stones / 2
            }
        }
    }

    /// The stones to leave for a Grundy number below the pile's own.
    fn lowered_to(&self, value: u128) -> u128 {
        match self.rule {
            Rule::Half => {
                // All of these sizes have that number. The first that keeps half is in reach.
                let mut left = 2 * value;
                while 2 * left < self.stones {
                    left = 2 * left + 1;
                }
                left
            }
            _ => self.stones - (self.grundy() - value),
        }
    }
}

/// A pile's index and the stones to leave in it, or `None` if every move loses.
fn winning_move(piles: &[Pile]) -> Option<(usize, u128)> {
    // The total can pass 64 bits.
    let nim_sum: u128 = piles.iter().map(Pile::grundy).sum();
    let index = piles.iter().position(|pile| pile.grundy() ^ nim_sum < pile.grundy())?;
    Some((index, piles[index].lowered_to(piles[index].grundy() ^ nim_sum)))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut lines = text.lines();
    let mut out = BufWriter::new(io::stdout().lock());
    let cases: usize = lines.next().unwrap().parse().unwrap();
    for _ in 0..cases {
        let count = lines.next().unwrap().parse().unwrap();
        let piles: Vec<Pile> = lines.by_ref().take(count).map(Pile::parse).collect();
        match winning_move(&piles) {
            Some((index, left)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
