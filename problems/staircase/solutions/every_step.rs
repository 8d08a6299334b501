//! Wrong: takes every step above 0 for a Nim pile.

use std::io::{self, BufWriter, Write};

/// A step and how many coins to move from it, or `None` if it finds no move.
fn winning_move(coins: &[u64]) -> Option<(usize, u64)> {
    let nim_sum = coins[1..].iter().fold(0, |sum, pile| sum ^ pile);
    let step = (1..coins.len()).find(|&step| coins[step] ^ nim_sum < coins[step])?;
    let keep = coins[step] ^ nim_sum;
    Some((step, coins[step] - keep))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let n = next();
        let coins: Vec<u64> = (0..n).map(|_| next()).collect();
        match winning_move(&coins) {
            Some((step, count)) => writeln!(out, "WIN {step} {count}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
