//! Wrong: prints the Grundy number that the pile should get, not the stones to leave.

use std::io::{self, BufWriter, Write};

enum Rule {
    Nim,
    Bachet { limit: u64 },
    Powers,
    Half,
}

struct Pile {
    rule: Rule,
    stones: u64,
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

    fn grundy(&self) -> u64 {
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
}

/// A pile's index and the Grundy number it should get, or `None` if every move loses.
fn winning_move(piles: &[Pile]) -> Option<(usize, u64)> {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile.grundy());
    let index = piles.iter().position(|pile| pile.grundy() ^ nim_sum < pile.grundy())?;
    Some((index, piles[index].grundy() ^ nim_sum))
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
            Some((index, value)) => writeln!(out, "WIN {} {value}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
