//! Wrong: adds the piles.

use std::io::{self, BufWriter, Write};

/// A pile's index and the stones to leave in it, or `None` if it finds no move.
fn winning_move(piles: &[u128]) -> Option<(usize, u128)> {
    let sum: u128 = piles.iter().sum();
    let index = piles.iter().position(|&pile| pile ^ sum < pile)?;
    Some((index, piles[index] ^ sum))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    // The sum of the piles may pass 64 bits.
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u128>().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        let count = numbers.next().unwrap() as usize;
        let piles: Vec<u128> = numbers.by_ref().take(count).collect();
        match winning_move(&piles) {
            Some((index, left)) => writeln!(out, "WIN {} {left}", index + 1).unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
