//! Wrong: adds the odd steps.

use std::io::{self, BufWriter, Write};

/// A step and how many coins to move from it, or `None` if it finds no move.
fn winning_move(coins: &[u128]) -> Option<(usize, u128)> {
    let mut sum = 0;
    for step in (1..coins.len()).step_by(2) {
        sum += coins[step];
    }
    for step in (1..coins.len()).step_by(2) {
        let keep = coins[step] ^ sum;
        if keep < coins[step] {
            return Some((step, coins[step] - keep));
        }
    }
    None
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    // The sum of the steps may pass 64 bits.
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u128>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let n = next();
        let coins: Vec<u128> = (0..n).map(|_| next()).collect();
        match winning_move(&coins) {
            Some((step, count)) => writeln!(out, "WIN {step} {count}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
