//! Wrong beyond five steps: looks only at steps 1 and 3.

use std::io::{self, BufWriter, Write};

/// A step and how many coins to move from it, or `None` if it finds no move.
fn winning_move(coins: &[u64]) -> Option<(usize, u64)> {
    let mut nim_sum = 0;
    for step in (1..coins.len().min(4)).step_by(2) {
        nim_sum ^= coins[step];
    }
    for step in (1..coins.len().min(4)).step_by(2) {
        let keep = coins[step] ^ nim_sum;
        if keep < coins[step] {
            return Some((step, coins[step] - keep));
        }
    }
    None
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
