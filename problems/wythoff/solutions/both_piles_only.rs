//! Wrong: looks for a winning move only among those that take from both piles.

use std::io::{self, BufWriter, Write};

/// The floor of n times the golden ratio, in exact arithmetic: 5n² needs 128 bits.
fn times_phi(n: u64) -> u64 {
    (n + (5 * u128::from(n).pow(2)).isqrt() as u64) / 2
}

/// The piles to leave, or `None` if it finds no move.
fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    let taken = a.min(b).saturating_sub(times_phi(a.abs_diff(b)));
    (taken > 0).then_some((a - taken, b - taken))
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        match winning_move(next(), next()) {
            Some((x, y)) => writeln!(out, "WIN {x} {y}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
