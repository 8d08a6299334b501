//! Wrong: plays as if the last stone won.

use std::io::{self, BufWriter, Write};

/// A pile's index and the stones to leave in it, or `None` if it finds no move.
fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let index = piles.iter().position(|&pile| pile ^ nim_sum < pile)?;
    Some((index, piles[index] ^ nim_sum))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u64> = numbers.by_ref().take(count).collect();
        match winning_move(&piles) {
            Some((index, left)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
