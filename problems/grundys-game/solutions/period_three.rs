//! Wrong: trusts the pattern 1, 0, 2 of the first few piles.

use std::io::{self, BufWriter, Write};

/// The Grundy numbers of the piles of 3, 4 and 5 stones.
const PATTERN: [usize; 3] = [1, 0, 2];

fn grundy(pile: usize) -> usize {
    match pile {
        0..=2 => 0,
        _ => PATTERN[pile % 3],
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap();
        let nim_sum = numbers.by_ref().take(count).fold(0, |sum, pile| sum ^ grundy(pile));
        writeln!(out, "{nim_sum}").unwrap();
    }
}
